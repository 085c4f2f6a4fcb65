import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { MOST_AT_ONCE, PICK_LENGTH, playPauseMs, type Round } from '../../classes/lesson.ts';
import type { ClassSummary, Outcomes, Pupil } from '../../classes/schemas.ts';
import type { Game } from '../../colours/game.ts';
import type { Colour } from '../../colours/sequence.ts';
import { Chips } from '../colours/chips.tsx';
import { ColourPicker } from '../colours/form/colour-picker.tsx';
import type { Answer } from '../site/client.ts';
import { ProblemNote } from '../site/problem.tsx';
import { recall, remember } from '../site/remember.ts';
import { useAction } from '../site/use-action.ts';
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

type Dealt = ClassSummary & { readonly games: Game[] };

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
  const { isBusy, problem, setProblem, run, retry } = useAction();
  const user = colours.join('');

  function deal(asked: Asked): Promise<Answer<Dealt>> {
    setHeld(pupil.tally[round]);
    return send<Dealt>('/games', { ...asked, brief: true });
  }

  async function show(answer: Answer<Dealt>): Promise<void> {
    if (answer.ok) setGames(answer.value.games);
    else setHeld(undefined);
    if (answer.ok && round === 'you-second') setColours(NO_PICK);
    // The buttons stay busy a little longer, which keeps a large class under the host's rate limit.
    await new Promise((resolve) => setTimeout(resolve, playPauseMs(summary.pupils)));
  }

  function play(count: number): void {
    if (isBusy) return;
    if (user.length < PICK_LENGTH) setProblem({ message: 'Pick all three colours first.' });
    else if (user === pupil.computer)
      setProblem({ message: 'That is the computer’s pick. Choose another.' });
    else void run(() => deal({ played: pupil.played, user, count }), show);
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
      <ProblemNote problem={problem} onRetry={retry} />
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
