import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { MOST_AT_ONCE, PICK_LENGTH, pupilPace, type Round } from '../../classes/lesson.ts';
import type { ClassSummary, Outcomes, Pupil } from '../../classes/schemas.ts';
import type { Game } from '../../colours/game.ts';
import type { Colour } from '../../colours/sequence.ts';
import { Chips } from '../colours/chips.tsx';
import { ColourPicker } from '../colours/form/colour-picker.tsx';
import { type Problem, ProblemNote } from '../site/problem.tsx';
import { recall, remember } from '../site/remember.ts';
import { QuickDeal } from './quick-deal.tsx';
import type { LiveClass } from './use-class.ts';
import { tellOutcomes } from './wording.ts';

interface Props {
  readonly round: Round;
  readonly summary: ClassSummary;
  readonly pupil: Pupil;
  readonly send: LiveClass['send'];
}

interface Asked {
  readonly played: number;
  readonly user: string;
  readonly count: number;
}

const NO_PICK: readonly (Colour | undefined)[] = Array(PICK_LENGTH).fill(undefined);

const PICK_KEY = 'class-pick';

/** A pick outlasts a reload, but not its round. */
function recallPick(code: string, round: Round): typeof NO_PICK {
  const kept = recall(PICK_KEY, 'sessionStorage') as {
    code?: string;
    round?: Round;
    colours?: unknown[];
  } | null;
  if (kept?.code !== code || kept.round !== round) return NO_PICK;
  return NO_PICK.map((_, place) =>
    (['R', 'B'] as const).find((colour) => colour === kept.colours?.[place]),
  );
}

export function Playing({ round, summary, pupil, send }: Props): VNode {
  const [colours, setColours] = useState(() => recallPick(summary.code, round));
  const [games, setGames] = useState<readonly Game[]>([]);
  /** The tally from before the games being shown, so that it does not give their result away. */
  const [held, setHeld] = useState<Outcomes>();
  const [problem, setProblem] = useState<Problem>();
  const [isBusy, setBusy] = useState(false);
  // State would change only at the next render, too late for a second tap.
  const asking = useRef<{ isBusy: boolean; last?: Asked }>({ isBusy: false });
  const user = colours.join('');

  async function deal(asked: Asked): Promise<void> {
    if (asking.current.isBusy) return;
    asking.current = { isBusy: true, last: asked };
    setBusy(true);
    setHeld(pupil.tally[round]);
    const answer = await send<ClassSummary & { games: Game[] }>('/games', asked);
    setProblem(answer.ok ? undefined : answer.problem);
    if (answer.ok) setGames(answer.value.games);
    else setHeld(undefined);
    if (answer.ok && round === 'you-second') setColours(NO_PICK);
    setTimeout(() => {
      asking.current.isBusy = false;
      setBusy(false);
    }, pupilPace(summary.pupils).playMs);
  }

  function play(count: number): void {
    if (asking.current.isBusy) return;
    if (user.length < PICK_LENGTH) setProblem({ message: 'Pick all three colours first.' });
    else if (user === pupil.computer)
      setProblem({ message: 'That is the computer’s pick. Choose another.' });
    else void deal({ played: pupil.played, user, count });
  }

  useEffect(() => {
    setProblem(undefined);
    remember(PICK_KEY, { code: summary.code, round, colours }, 'sessionStorage');
  }, [colours]);

  return (
    <>
      <h2 class="task">
        {pupil.computer ? (
          <>
            Now answer <Chips sequence={pupil.computer} />
          </>
        ) : (
          'Pick three colours'
        )}
      </h2>
      <div class="pickers">
        {colours.map((colour, place) => (
          <ColourPicker
            key={place}
            place={place}
            colour={colour}
            onPick={(picked) => setColours(colours.with(place, picked))}
          />
        ))}
      </div>
      <p class="deal-buttons">
        <button type="button" class="primary" aria-disabled={isBusy} onClick={() => play(1)}>
          Deal
        </button>
        <button type="button" aria-disabled={isBusy} onClick={() => play(MOST_AT_ONCE)}>
          Play ten
        </button>
      </p>
      <ProblemNote
        problem={problem}
        onRetry={() => asking.current.last && deal(asking.current.last)}
      />
      <QuickDeal
        key={games[0]?.seed}
        games={games}
        scoring={summary.scoring}
        onOver={() => setHeld(undefined)}
      />
      <p class="own-tally">
        <b>You:</b> {tellOutcomes(held ?? pupil.tally[round])}
      </p>
    </>
  );
}
