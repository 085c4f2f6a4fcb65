import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { unlessBad } from '../../shared/bad-input.ts';
import { parseCode } from '../../shared/codes.ts';
import { pageQuery, updateQuery, useHydrated } from '../../shared/ui/browser.ts';
import { fetchJson } from '../../shared/ui/client.ts';
import { hydrateIsland } from '../../shared/ui/island.tsx';
import { type Problem, ProblemNote } from '../../shared/ui/problem.tsx';
import { TextField } from '../../shared/ui/text-field.tsx';
import {
  forgetToken,
  randomKey,
  savedToken,
  savedTokens,
  saveToken,
} from '../../shared/ui/tokens.ts';
import type { ClassSummary } from '../schemas.ts';
import { InClass } from './in-class.tsx';
import { type HasLanguage, InLanguage } from './languages/in-language.tsx';
import { LanguageSwitch } from './languages/switch.tsx';
import { useWords } from './languages/words.ts';
import type { Seat } from './use-pupil.ts';
import { wordProblem } from './wording.ts';

/** It has a vowel, so no class has it. */
const SAMPLE_CODE = 'ABC346';

export function PupilPage({ language }: HasLanguage): VNode {
  return (
    <InLanguage language={language}>
      <Seating />
    </InLanguage>
  );
}

function Seating(): VNode {
  const [seat, setSeat] = useState<Seat>();

  function sit(taken: Seat | undefined): void {
    updateQuery({ code: taken?.code ?? '' });
    setSeat(taken);
  }

  function leave({ code }: Seat): void {
    forgetToken('pupil', code);
    sit(undefined);
  }

  return seat ? <InClass seat={seat} onLeave={() => leave(seat)} /> : <JoinForm onJoin={sit} />;
}

function JoinForm({ onJoin }: { readonly onJoin: (seat: Seat) => void }): VNode {
  const words = useWords();
  const [typed, setTyped] = useState('');
  const [problem, setProblem] = useState<Problem>();
  // For a browser that remembers nothing, so that a double tap still joins once.
  const [ownKey] = useState(randomKey);
  // A locked class hides its code, so a pupil who closed the tab needs another way back.
  const latest = useHydrated() ? savedTokens('pupil').find(({ token }) => token) : undefined;

  async function join(text: string): Promise<void> {
    const code = unlessBad(() => parseCode(text, 'class'));
    if (!code) return setProblem({ message: words.say('problem.badCode', { code: SAMPLE_CODE }) });
    const { key = ownKey, token } = savedToken('pupil', code) ?? {};
    if (token) return onJoin({ code, token });
    saveToken('pupil', { code, key });
    const answer = await fetchJson<ClassSummary>(`/api/classes/${code}/pupils`, { key });
    if (!answer.ok) return setProblem(wordProblem(words, answer.problem));
    saveToken('pupil', { code, token: answer.value.token });
    onJoin({ code, token: answer.value.token });
  }

  useLayoutEffect(() => {
    const linked = pageQuery().get('code') ?? '';
    setTyped(linked);
    if (linked) void join(linked);
  }, []);

  function submit(event: Event): void {
    event.preventDefault();
    void join(typed);
  }

  return (
    <form class="pupil stack" method="get" onSubmit={submit}>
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
