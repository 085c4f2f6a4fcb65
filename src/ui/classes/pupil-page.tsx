import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { isRound, ROUNDS } from '../../classes/lesson.ts';
import { gamesIn } from '../../classes/outcomes.ts';
import type { ClassSummary, Pupil } from '../../classes/schemas.ts';
import { parseCode } from '../../util/codes.ts';
import { CardRow } from '../cards/card-face.tsx';
import { day, pageQuery } from '../site/browser.ts';
import { fetchJson } from '../site/client.ts';
import { type Problem, ProblemNote, problemIn } from '../site/problem.tsx';
import { QuietNote } from '../site/quiet-note.tsx';
import { TextField } from '../site/text-field.tsx';
import { forgetToken, randomKey, savedToken, saveToken } from '../site/tokens.ts';
import { Playing } from './playing.tsx';
import { useClass } from './use-class.ts';
import { RULE, tellOutcomes } from './wording.ts';

// Until the reveal, nothing here may say or link to why the game is unfair.

interface Seat {
  readonly code: string;
  readonly token: string | undefined;
}

export function PupilPage(): VNode {
  const [typed, setTyped] = useState('');
  const [seat, setSeat] = useState<Seat>();
  const [problem, setProblem] = useState<Problem>();
  // For a browser that remembers nothing, so that a double tap still joins once.
  const ownKey = useRef<string>();

  async function join(text: string): Promise<void> {
    const bad = problemIn(() => parseCode(text, 'class'));
    setProblem(bad);
    if (bad) return;
    const code = parseCode(text, 'class');
    ownKey.current ??= randomKey();
    const { key = ownKey.current, token } = savedToken('pupil', code) ?? {};
    if (token) return sit({ code, token });
    saveToken('pupil', { code, key });
    const answer = await fetchJson<ClassSummary>(`/api/classes/${code}/pupils`, { key });
    if (!answer.ok) return setProblem(answer.problem);
    saveToken('pupil', { code, token: answer.value.token });
    sit({ code, token: answer.value.token });
  }

  function sit(taken: Seat): void {
    history.replaceState(null, '', `?code=${taken.code}`);
    setSeat(taken);
  }

  function leave({ code }: Seat): void {
    forgetToken('pupil', code);
    ownKey.current = undefined;
    history.replaceState(null, '', location.pathname);
    setSeat(undefined);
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

  if (seat) return <InClass key={seat.token} seat={seat} onLeave={() => leave(seat)} />;
  return (
    <form class="pupil stack" method="get" onSubmit={submit}>
      <h1>Join your class</h1>
      <noscript>
        <p class="problem">A class needs JavaScript.</p>
      </noscript>
      <TextField
        name="code"
        label="The code on the board"
        value={typed}
        invalid={Boolean(problem)}
        onInput={setTyped}
      />
      <ProblemNote problem={problem} onRetry={() => join(typed)} />
      <button type="submit" class="primary big">
        Join
      </button>
      <p class="hint">You get a nickname. Nothing about you is asked for or kept.</p>
    </form>
  );
}

function InClass({ seat, onLeave }: { seat: Seat; onLeave: () => void }): VNode {
  const live = useClass(seat.code, seat.token, 'phone');
  const { summary, problem } = live;
  if (problem && !problem.canRetry) {
    return (
      <div class="pupil stack">
        <h1>
          {problem.code === 'unknown-token'
            ? 'You are no longer in this class'
            : 'This class has gone'}
        </h1>
        <button type="button" class="primary big" onClick={onLeave}>
          Join a class
        </button>
      </div>
    );
  }
  const pupil = summary?.pupil;
  return (
    <div class="pupil stack">
      <header class="row spread">
        <h1>{pupil?.name ?? 'Joining…'}</h1>
        <p class="hint" role="status">
          {problem ? 'Reconnecting…' : <bdi>{summary?.title || seat.code}</bdi>}
        </p>
      </header>
      <QuietNote isQuiet={live.isQuiet} />
      {summary &&
        pupil &&
        (isRound(summary.stage) ? (
          <Playing
            key={summary.stage}
            round={summary.stage}
            summary={summary}
            pupil={pupil}
            send={live.send}
          />
        ) : (
          <Watching summary={summary} pupil={pupil} />
        ))}
    </div>
  );
}

const WHILE_WATCHING = {
  waiting: ['You are in', 'Find your name on the board. The game starts when your teacher says.'],
  reveal: ['Look up', 'The whole class’s games are on the board.'],
  closed: ['That’s the lesson', `Pick second, and use the rule. ${RULE}`],
} as const;

function Watching({ summary, pupil }: { summary: ClassSummary; pupil: Pupil }): VNode {
  const { stage } = summary;
  const [heading, words] = isRound(stage) ? [] : WHILE_WATCHING[stage];
  const played = ROUNDS.filter((round) => gamesIn(pupil.tally[round]) > 0);
  return (
    <>
      <div class="felt example" role="status">
        <CardRow cards={[null, null, null]} />
        <h2>{heading}</h2>
        <p>{words}</p>
      </div>
      {played.map((round) => (
        <p key={round} class="own-tally">
          <b>{round === 'you-first' ? 'Picking first' : 'Picking second'}:</b>{' '}
          {tellOutcomes(pupil.tally[round])}
        </p>
      ))}
      {stage === 'closed' && (
        <p>
          <a href="/odds">See all the odds</a>, or <a href="/">play on by yourself</a>.
        </p>
      )}
      <p class="hint">This class and its games expire on {day(summary.expires)}.</p>
    </>
  );
}
