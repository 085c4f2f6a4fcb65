import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { ProblemNote } from '../../shared/ui/problem.tsx';
import { useAction } from '../../shared/ui/use-action.ts';
import { ASKED_PICK, VOTES, type Vote } from '../opinions.ts';
import { useWords } from './languages/words.ts';
import { Pickers, usePickState } from './pickers.tsx';
import { PickChips } from './pictures.tsx';
import type { PupilProps } from './use-pupil.ts';

export function VoteButtons({ pupil, send }: PupilProps): VNode {
  const words = useWords();
  // The latest tap shows until the server has answered it.
  const [tap, setTap] = useState<{ readonly vote: Vote }>();
  const chosen = tap?.vote ?? pupil.vote;

  async function cast(vote: Vote): Promise<void> {
    if (vote === chosen) return;
    const thisTap = { vote };
    setTap(thisTap);
    await send('/vote', thisTap);
    setTap((latest) => (latest === thisTap ? undefined : latest));
  }

  return (
    <fieldset class="voting" aria-labelledby="is-fair">
      <b id="is-fair">{words.say('lesson.isFair')}</b>
      {VOTES.map((vote) => (
        <button
          key={vote}
          type="button"
          class={chosen === vote ? 'primary' : undefined}
          aria-pressed={chosen === vote}
          onClick={() => cast(vote)}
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
