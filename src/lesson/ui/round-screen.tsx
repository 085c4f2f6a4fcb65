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
import { VoteButtons } from './opinions.tsx';
import { Pickers, usePickState } from './pickers.tsx';
import { HowToPlay, PickChips } from './pictures.tsx';
import { QuickDeal } from './quick-deal.tsx';
import type { PupilProps } from './use-pupil.ts';
import { formatOutcomes } from './wording.ts';

type GamesReply = ClassSummary & { readonly games: Game[] };

export function RoundScreen({ round, ...props }: PupilProps & { readonly round: Round }): VNode {
  const { summary, pupil, send } = props;
  const words = useWords();
  const [games, setGames] = useState<readonly Game[]>([]);
  /** The tally from before the deal is shown until it ends, so as not to spoil the result. */
  const [earlierTally, setEarlierTally] = useState<Outcomes>();
  /** The computer's last pick stays on screen with its games until the pupil asks for the next. */
  const [answered, setAnswered] = useState<typeof pupil.computer>(null);
  const computer = answered ?? pupil.computer;
  const pickState = usePickState(`${summary.code} ${round} ${computer}`);
  const { isBusy, run } = useAction();

  function deal(user: string, most: number): Promise<ApiResult<GamesReply>> {
    setEarlierTally(pupil.tally[round]);
    setAnswered(computer);
    // At the limit, still ask for one game, so that the server's refusal explains the limit.
    const count = Math.min(most, gamesLeft(pupil, round) || 1);
    return send('/games', { played: pupil.played, stage: round, computer, user, count });
  }

  async function show(result: ApiResult<GamesReply>): Promise<void> {
    if (result.ok) setGames(result.value.games);
    else clear();
    // The buttons stay busy a little longer, which keeps a large class under the host's rate limit.
    await new Promise((resolve) => setTimeout(resolve, playPauseMs(summary.pupils)));
  }

  function play(most: number): void {
    const user = isBusy ? undefined : pickState.validate(computer);
    if (user) void run(() => deal(user, most), show);
  }

  function clear(): void {
    setGames([]);
    setEarlierTally(undefined);
    setAnswered(null);
  }

  return (
    <>
      <h2 class="task">
        {computer
          ? words.show('pupil.answer', { pick: <PickChips of={computer} /> })
          : words.say('pupil.pick')}
      </h2>
      <Pickers pickState={pickState} isFixed={answered !== null} />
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
      <ProblemNote problem={pickState.problem} />
      {games[0] ? (
        <QuickDeal key={games[0].seed} games={games} onOver={() => setEarlierTally(undefined)} />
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
        <VoteButtons {...props} />
      ) : (
        <p class="own-tally">
          <b>{words.say('pupil.thisRound')}</b>{' '}
          {formatOutcomes(words, earlierTally ?? pupil.tally[round])}
        </p>
      )}
    </>
  );
}
