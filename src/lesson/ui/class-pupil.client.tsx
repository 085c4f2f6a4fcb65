import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { tryParse } from '../../shared/bad-input.ts';
import { parseCode } from '../../shared/codes.ts';
import { pageQuery, updateQuery } from '../../shared/ui/browser.ts';
import { fetchJson } from '../../shared/ui/client.ts';
import { hydrateIsland } from '../../shared/ui/island.tsx';
import { type Problem, ProblemNote } from '../../shared/ui/problem.tsx';
import { TextField } from '../../shared/ui/text-field.tsx';
import { forgetToken, randomKey, savedToken, saveToken } from '../../shared/ui/tokens.ts';
import { useDatabase } from '../../shared/ui/use-database.ts';
import type { ClassSummary } from '../schemas.ts';
import { InClass } from './in-class.tsx';
import { type LanguageProps, LanguageProvider } from './languages/provider.tsx';
import { LanguageSwitch } from './languages/switch.tsx';
import { useWords } from './languages/words.ts';
import type { Membership } from './use-pupil.ts';
import { useSavedClasses } from './use-saved-classes.ts';
import { translateProblem } from './wording.ts';

/** Real codes have no vowels, so this example can never be one. */
const SAMPLE_CODE = 'ABC346';

export function PupilPage({ language }: LanguageProps): VNode {
  const database = useDatabase();
  return (
    <LanguageProvider language={language}>
      {database === 'absent' ? <NoClasses /> : <JoinOrClass />}
    </LanguageProvider>
  );
}

function NoClasses(): VNode {
  const words = useWords();
  return (
    <div class="pupil stack">
      <header class="row spread">
        <h1>{words.say('pupil.title')}</h1>
        <LanguageSwitch />
      </header>
      <ProblemNote problem={{ message: words.say('problem.no-database') }} isAside />
    </div>
  );
}

function JoinOrClass(): VNode {
  const [membership, setMembership] = useState<Membership>();

  function enter(next: Membership | undefined): void {
    updateQuery({ code: next?.code ?? '' });
    setMembership(next);
  }

  function leave({ code }: Membership): void {
    forgetToken('pupil', code);
    enter(undefined);
  }

  return membership ? (
    <InClass membership={membership} onLeave={() => leave(membership)} />
  ) : (
    <JoinForm onJoin={enter} />
  );
}

function JoinForm({ onJoin }: { readonly onJoin: (membership: Membership) => void }): VNode {
  const words = useWords();
  const [typed, setTyped] = useState('');
  const [problem, setProblem] = useState<Problem>();
  // This key is used if storage is unavailable, so that a double tap still joins only once.
  const [fallbackKey] = useState(randomKey);
  // A locked class hides its code, so a pupil who closed the tab needs another way back.
  const [latest] = useSavedClasses('pupil');

  async function join(text: string): Promise<void> {
    const code = tryParse(() => parseCode(text, 'class'));
    if (!code) return setProblem({ message: words.say('problem.badCode', { code: SAMPLE_CODE }) });
    const { key = fallbackKey, token } = savedToken('pupil', code) ?? {};
    if (token) return onJoin({ code, token });
    saveToken('pupil', { code, key });
    const result = await fetchJson<ClassSummary>(`/api/classes/${code}/pupils`, { key });
    if (!result.ok) return setProblem(translateProblem(words, result.problem));
    saveToken('pupil', { code, token: result.value.token });
    onJoin({ code, token: result.value.token });
  }

  useLayoutEffect(() => {
    const linked = pageQuery().get('code') ?? '';
    setTyped(linked);
    if (linked) void join(linked);
  }, []);

  function onSubmit(event: Event): void {
    event.preventDefault();
    void join(typed);
  }

  return (
    <form class="pupil stack" method="get" onSubmit={onSubmit}>
      <header class="row spread">
        <h1>{words.say('pupil.title')}</h1>
        <LanguageSwitch />
      </header>
      <noscript>
        <p class="problem">{words.say('page.needsScript')}</p>
      </noscript>
      <TextField
        name="code"
        label={words.say('pupil.code')}
        value={typed}
        invalid={Boolean(problem)}
        onInput={setTyped}
      />
      <ProblemNote problem={problem} />
      <button type="submit" class="primary big">
        {words.say(problem?.canRetry ? 'page.tryAgain' : 'pupil.join')}
      </button>
      {latest && (
        <button type="button" onClick={() => join(latest.code)}>
          {words.say('pupil.rejoin', { code: latest.code })}
        </button>
      )}
      <p class="hint">{words.say('pupil.privacy')}</p>
    </form>
  );
}

hydrateIsland('class-pupil', PupilPage);
