import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { LOBBY_MS, USUAL_TERMS } from '../../../cheat/tables/terms.ts';
import { parseCode } from '../../../util/codes.ts';
import { useHydrated } from '../../site/browser.ts';
import { useDraft } from '../../site/drafts.ts';
import { type Problem, ProblemNote, problemIn } from '../../site/problem.tsx';
import { TextField } from '../../site/text-field.tsx';
import { randomKey, savedTokens } from '../../site/tokens.ts';
import { useListeners } from '../../site/use-listeners.ts';
import { NameForm } from './name-form.tsx';
import { invitePath, seatPath, sitDown } from './own-seat.ts';
import { fieldsOf, TermsForm, tellTerms } from './terms-form.tsx';

export function TableMaker(): VNode {
  const [terms, change] = useDraft('cheat-terms', fieldsOf(USUAL_TERMS));
  // One key for each visit, so that a second tap comes to the same table, and Back to a new one.
  const key = useRef<string>();
  const [, setVisit] = useState({});
  useListeners({
    pageshow: () => {
      key.current = undefined;
      setVisit({});
    },
  });

  function make(name: string): ReturnType<typeof sitDown> {
    key.current ??= randomKey();
    return sitDown('', { name, key: key.current, ...terms });
  }

  return (
    <div class="stack scripted">
      {useHydrated() && <OwnTables />}
      <NameForm
        action="Make a table"
        onSend={make}
        onSeated={({ code, token }) => location.assign(seatPath({ code, token }))}
      >
        <p class="hint">
          {terms.seats} seats. {tellTerms(terms)}
        </p>
        <TermsForm terms={terms} onChange={change} />
      </NameForm>
      <CodeForm />
    </div>
  );
}

function OwnTables(): VNode | null {
  const open = savedTokens('player').filter((it) => it.title && Date.now() - it.savedAt < LOBBY_MS);
  if (open.length === 0) return null;
  return (
    <ul class="saved" aria-label="Your tables">
      {open.slice(0, 3).map(({ code, title }) => (
        <li key={code}>
          <span>
            Table {code} <span class="hint">{title}</span>
          </span>
          <a class="button" href={invitePath(code)}>
            Go back<span class="unseen"> to {code}</span>
          </a>
        </li>
      ))}
    </ul>
  );
}

function CodeForm(): VNode {
  const [typed, setTyped] = useState('');
  const [problem, setProblem] = useState<Problem>();

  function submit(event: Event): void {
    event.preventDefault();
    // People paste the whole invite here too.
    const text = /\/t\/(\w+)/i.exec(typed)?.[1] ?? typed;
    setProblem(problemIn(() => location.assign(invitePath(parseCode(text, 'table')))));
  }

  return (
    <form class="panel stack" onSubmit={submit}>
      <div class="row">
        <TextField
          name="code"
          label="Or type a friend’s code"
          value={typed}
          invalid={Boolean(problem)}
          onInput={setTyped}
        />
        <button type="submit">Join</button>
      </div>
      <ProblemNote problem={problem} />
    </form>
  );
}
