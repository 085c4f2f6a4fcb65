import type { VNode } from 'preact';
import { REVEAL_STEPS, ROUNDS, type Round } from '../lesson.ts';
import { ASKED_PICK, VOTES } from '../opinions.ts';
import { gamesIn, sumOutcomes } from '../outcomes.ts';
import type { ClassSummary, MatchUpResult } from '../schemas.ts';
import { RoundBars } from './bars.tsx';
import { useWords } from './languages/words.ts';
import { Exceptions, HowToPlay, HowToReadOdds, HowToReply, PickChips } from './pictures.tsx';

interface Props {
  readonly summary: ClassSummary;
}

function resultsOf({ results }: ClassSummary, round: Round): MatchUpResult[] {
  return results.filter(({ stage }) => stage === round);
}

export function SlideView({ summary }: Props): VNode {
  return summary.stage === 'you-first' || summary.stage === 'reveal' ? (
    <FirstRound summary={summary} />
  ) : (
    <BothRounds summary={summary} />
  );
}

const CAPTIONS = {
  playing: RoundCaption,
  odds: OddsCaption,
  replies: RepliesCaption,
  rule: RuleCaption,
};

function FirstRound({ summary }: Props): VNode {
  const { stage, step, scoring } = summary;
  const shown = stage === 'reveal' ? REVEAL_STEPS[step] : undefined;
  const Caption = CAPTIONS[shown ?? 'playing'];
  return (
    <div class="slide">
      <RoundBars
        heading={useWords().say('lesson.you-first')}
        results={resultsOf(summary, 'you-first')}
        scoring={scoring}
        showsOdds={Boolean(shown)}
        showsReplies={shown === 'replies' || shown === 'rule'}
        withheld={shown === 'replies' ? ASKED_PICK : undefined}
      />
      <div class="felt talk">
        <Caption summary={summary} />
      </div>
    </div>
  );
}

function RoundCaption({ summary }: Props): VNode {
  const words = useWords();
  return (
    <>
      <h2>{words.say('board.beat')}</h2>
      <p>{words.say('game.picking')}</p>
      <HowToPlay scoring={summary.scoring} />
      <p>{words.say('board.whichBest')}</p>
    </>
  );
}

function OddsCaption({ summary: { opinions } }: Props): VNode {
  const words = useWords();
  return (
    <>
      <h2>{words.say('lesson.luck')}</h2>
      <HowToReadOdds />
      {opinions && opinions.fair + opinions.unfair > 0 && (
        <div class="votes">
          <p>{words.say('board.vote')}</p>
          {VOTES.map((vote) => (
            <p key={vote}>
              <b>{words.number(opinions[vote])}</b> {words.say(`board.${vote}`)}
            </p>
          ))}
        </div>
      )}
    </>
  );
}

function RepliesCaption({ summary: { opinions, pupils } }: Props): VNode {
  const words = useWords();
  return (
    <>
      <h2>{words.say('board.findRule')}</h2>
      <p>{words.say('lesson.sameReply')}</p>
      <p>{words.show('lesson.predict', { pick: <PickChips of={ASKED_PICK} /> })}</p>
      <p class="count">
        {words.say('board.answers', { given: opinions?.predicted ?? 0, all: pupils })}
      </p>
    </>
  );
}

function RuleCaption({ summary: { opinions, scoring } }: Props): VNode {
  const words = useWords();
  return (
    <>
      <h2>{words.say('slide.rule')}</h2>
      <HowToReply scoring={scoring} />
      <Exceptions scoring={scoring} />
      {opinions && opinions.predicted > 0 && (
        <p class="count">
          {words.say('board.hadIt', { right: opinions.right, given: opinions.predicted })}
        </p>
      )}
    </>
  );
}

function BothRounds({ summary }: Props): VNode {
  const words = useWords();
  const isOver = summary.stage === 'closed';
  function heading(round: Round): string {
    const all = sumOutcomes(resultsOf(summary, round).map(({ outcomes }) => outcomes));
    const name = words.say(`lesson.${round}`);
    if (gamesIn(all) === 0) return name;
    return words.say('board.won', { round: name, share: words.percent(all.user / gamesIn(all)) });
  }
  return (
    <div class="slide both">
      <p class="felt instruction">
        <b>{words.say(isOver ? 'board.over' : 'board.yourTurn')}</b>{' '}
        {words.say(isOver ? 'lesson.moral' : 'lesson.rule')}
      </p>
      {ROUNDS.map((round) => (
        <RoundBars
          key={round}
          heading={heading(round)}
          results={resultsOf(summary, round)}
          scoring={summary.scoring}
          showsOdds={isOver || round === 'you-first'}
        />
      ))}
    </div>
  );
}
