import type { VNode } from 'preact';
import { ProblemNote } from '../../shared/ui/problem.tsx';
import { useAction } from '../../shared/ui/use-action.ts';
import { ASKED_PICK, VOTES } from '../opinions.ts';
import { useWords } from './languages/words.ts';
import { Pickers, usePickState } from './pickers.tsx';
import { PickChips } from './pictures.tsx';
import type { PupilProps } from './use-pupil.ts';

export function VoteButtons({ pupil, send }: PupilProps): VNode {
  const words = useWords();
  const { run } = useAction();
  return (
    <fieldset class="voting" aria-labelledby="is-fair">
      <b id="is-fair">{words.say('lesson.isFair')}</b>
      {VOTES.map((vote) => (
        <button
          key={vote}
          type="button"
          class={pupil.vote === vote ? 'primary' : undefined}
          aria-pressed={pupil.vote === vote}
          onClick={() => run(() => send('/vote', { vote }))}
        >
          {words.say(`lesson.${vote}`)}
        </button>
      ))}
    </fieldset>
  );
}

export function PredictionForm({ summary, send }: PupilProps): VNode {
  const words = useWords();
  const pickState = usePickState(`${summary.code} prediction`);
  const { isBusy, run } = useAction();

  function predict(): void {
    const prediction = pickState.validate(ASKED_PICK);
    if (prediction) void run(() => send('/prediction', { prediction }));
  }

  return (
    <>
      <p class="felt">{words.say('lesson.sameReply')}</p>
      <h2 class="task">{words.show('lesson.predict', { pick: <PickChips of={ASKED_PICK} /> })}</h2>
      <Pickers pickState={pickState} isFixed={isBusy} />
      <button type="button" class="primary" aria-disabled={isBusy} onClick={predict}>
        {words.say('pupil.sendGuess')}
      </button>
      <ProblemNote problem={pickState.problem} />
    </>
  );
}
