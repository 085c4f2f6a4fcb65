import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Game } from '../../colours/game.ts';
import type { ApiResult } from '../../shared/ui/client.ts';
import { ProblemNote } from '../../shared/ui/problem.tsx';
import { useAction } from '../../shared/ui/use-action.ts';
import { MOST_AT_ONCE, playPauseMs, type Round } from '../lesson.ts';
import { mayVote } from '../opinions.ts';
import { gamesLeft } from '../outcomes.ts';
import type { ClassSummary, Outcomes } from '../schemas.ts';
import { useWords } from './languages/words.ts';
import { Voting } from './opinions.tsx';
import { Pickers, usePicking } from './picking.tsx';
import { HowToPlay, Pick } from './pictures.tsx';
import { QuickDeal } from './quick-deal.tsx';
import type { PupilProps } from './use-pupil.ts';
import { tellOutcomes } from './wording.ts';

type Dealt = ClassSummary & { readonly games: Game[] };

export function Playing({ round, ...props }: PupilProps & { readonly round: Round }): VNode {
  const { summary, pupil, send } = props;
  const words = useWords();
  const [games, setGames] = useState<readonly Game[]>([]);
  /** The tally from before the games being shown, so that it does not give their result away. */
  const [held, setHeld] = useState<Outcomes>();
  /** The pick that was answered stays up with its games, so that two are never shown at once. */
  const [answered, setAnswered] = useState<typeof pupil.computer>(null);
  const computer = answered ?? pupil.computer;
  const picking = usePicking(`${summary.code} ${round} ${computer}`);
  const { isBusy, run } = useAction();

  function deal(user: string, most: number): Promise<ApiResult<Dealt>> {
    setHeld(pupil.tally[round]);
    setAnswered(computer);
    // With none left, one is asked for, and the refusal says what the limit is.
    const count = Math.min(most, gamesLeft(pupil, round) || 1);
    return send('/games', { played: pupil.played, stage: round, computer, user, count });
  }

  async function show(answer: ApiResult<Dealt>): Promise<void> {
    if (answer.ok) setGames(answer.value.games);
    else clear();
    // The buttons stay busy a little longer, which keeps a large class under the host's rate limit.
    await new Promise((resolve) => setTimeout(resolve, playPauseMs(summary.pupils)));
  }

  function play(most: number): void {
    const user = isBusy ? undefined : picking.take(computer);
    if (user) void run(() => deal(user, most), show);
  }

  function clear(): void {
    setGames([]);
    setHeld(undefined);
    setAnswered(null);
  }

  return (
    <>
      <h2 class="task">
        {computer
          ? words.show('pupil.answer', { pick: <Pick of={computer} /> })
          : words.say('pupil.pick')}
      </h2>
      <Pickers picking={picking} isFixed={answered !== null} />
      {answered && games.length > 0 ? (
        <button
          type="button"
          class="primary"
          aria-disabled={isBusy}
          onClick={() => isBusy || clear()}
        >
          {words.say('pupil.nextPick')}
        </button>
      ) : (
        <p class="deal-buttons arriving">
          <button type="button" class="primary" aria-disabled={isBusy} onClick={() => play(1)}>
            {words.say('pupil.deal')}
          </button>
          <button type="button" aria-disabled={isBusy} onClick={() => play(MOST_AT_ONCE)}>
            {words.say('pupil.dealMany')}
          </button>
        </p>
      )}
      <ProblemNote problem={picking.problem} />
      {games[0] ? (
        <QuickDeal key={games[0].seed} games={games} onOver={() => setHeld(undefined)} />
      ) : (
        <div class="felt example">
          {round === 'you-first' ? (
            <HowToPlay scoring={summary.scoring} />
          ) : (
            words.say('lesson.rule')
          )}
        </div>
      )}
      {mayVote(summary, pupil) && !pupil.vote ? (
        <Voting {...props} />
      ) : (
        <p class="own-tally">
          <b>{words.say('pupil.thisRound')}</b> {tellOutcomes(words, held ?? pupil.tally[round])}
        </p>
      )}
    </>
  );
}
