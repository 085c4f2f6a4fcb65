import type { VNode } from 'preact';
import { bestReply } from '../../colours/odds/best-reply.ts';
import { REVEAL_STEPS, ROUNDS } from '../lesson.ts';
import { ASKED_PICK, mayVote } from '../opinions.ts';
import { gamesIn } from '../outcomes.ts';
import { useWords } from './languages/words.ts';
import { VoteButtons } from './opinions.tsx';
import { Exceptions, HowToPlay, HowToReadOdds, HowToReply, PickChips } from './pictures.tsx';
import type { PupilProps } from './use-pupil.ts';
import { formatOutcomes } from './wording.ts';

/** A pupil's screen between rounds. It repeats the board, which may be in another language. */
export function InterludeScreen(props: PupilProps): VNode {
  const { summary, pupil } = props;
  const words = useWords();
  const played = ROUNDS.filter((round) => gamesIn(pupil.tally[round]) > 0);
  return (
    <>
      <div class="felt example" role="status">
        {summary.stage === 'waiting' && <WelcomeNote {...props} />}
        {summary.stage === 'reveal' && <Reveal {...props} />}
        {summary.stage === 'closed' && (
          <>
            <h2>{words.say('pupil.over')}</h2>
            <p>{words.say('lesson.moral')}</p>
            <HowToReply scoring={summary.scoring} />
          </>
        )}
      </div>
      {mayVote(summary, pupil) && <VoteButtons {...props} />}
      {played.map((round) => (
        <p key={round} class="own-tally">
          <b>{words.say(`lesson.${round}`)}</b> {formatOutcomes(words, pupil.tally[round])}
        </p>
      ))}
      {summary.stage === 'closed' && (
        <p class="actions">
          <a href="/odds">{words.say('pupil.allOdds')}</a>
          <a href="/">{words.say('pupil.playOn')}</a>
        </p>
      )}
      <p class="hint">
        {summary.stage === 'waiting' && `${words.say('pupil.wait')} `}
        {words.say('page.expires', { day: words.day(summary.expires) })}
      </p>
    </>
  );
}

function WelcomeNote({ summary }: PupilProps): VNode {
  const words = useWords();
  return (
    <>
      <h2>{words.say('pupil.in')}</h2>
      <p>{words.say('game.picking')}</p>
      <HowToPlay scoring={summary.scoring} />
    </>
  );
}

function Reveal({ summary: { step, scoring }, pupil: { prediction } }: PupilProps): VNode {
  const words = useWords();
  const shown = REVEAL_STEPS[step];
  const reply = bestReply(ASKED_PICK, scoring);
  const verdict = prediction === reply ? 'pupil.guessedRight' : 'pupil.guessedWrong';
  return (
    <>
      <h2>{words.say(shown === 'rule' ? 'slide.rule' : 'pupil.lookUp')}</h2>
      {shown === 'odds' && (
        <>
          <p>{words.say('lesson.luck')}</p>
          <HowToReadOdds />
        </>
      )}
      {shown === 'rule' && (
        <>
          <HowToReply scoring={scoring} />
          <Exceptions scoring={scoring} />
        </>
      )}
      {shown !== 'odds' && prediction && (
        <p class="guess">
          {words.show('pupil.guessed', { pick: <PickChips of={prediction} /> })}{' '}
          {shown === 'rule' && <b>{words.show(verdict, { pick: <PickChips of={reply} /> })}</b>}
        </p>
      )}
    </>
  );
}
