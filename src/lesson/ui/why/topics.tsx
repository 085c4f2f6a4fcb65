import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { DEFAULT_LAB, type LabState } from '../../../colours/links/lab.ts';
import { FAIR } from '../../../colours/odds/coin.ts';
import { oddsOf } from '../../../colours/odds/odds.ts';
import { bestInRace, raceChances, waitAlone } from '../../../colours/odds/race.ts';
import { FULL_PACK } from '../../../colours/odds/supply.ts';
import { allRuns, parseTosses } from '../../../colours/sequence.ts';
import { RaceDiagram } from '../../../colours/ui/lab/race-diagram.tsx';
import { BestReplyFigure } from '../../../colours/ui/lab/steps/best-reply.tsx';
import { ConwaySums, ConwayTable } from '../../../colours/ui/lab/steps/conway.tsx';
import { gamesOf, RepeatBars } from '../../../colours/ui/lab/steps/long-games.tsx';
import { Ring } from '../../../colours/ui/lab/steps/no-best-pick.tsx';
import { WaitsTable } from '../../../colours/ui/lab/steps/wait-times.tsx';
import { Scoreboard, TossButtons } from '../../../colours/ui/lab/toss-controls.tsx';
import { useRaces } from '../../../colours/ui/lab/use-races.ts';
import { formatMean, formatOdds, type Pair } from '../../../colours/ui/lab/wording.tsx';
import { formatPercent } from '../../../shared/figures.ts';
import { Coins, formatTosses, pairOf } from './coins.tsx';

/** One of the lab's steps as two slides: a question for the class, and then its answer. */
interface Topic {
  readonly Question: () => VNode;
  /** The title gives the answer away, so it is shown only on the answer's slide. */
  readonly title: string;
  readonly Answer: () => VNode;
}

// The slides are worded for these pairs. Only their numbers are computed.
const OPENER = pairOf('HH', 'TH');
const PAIR = pairOf('HTH');
const user = parseTosses(PAIR.user);
const computer = parseTosses(PAIR.computer);
const MINE = <Coins of={user} />;
const THEIRS = <Coins of={computer} />;

function AnswerSlide({ figure, children }: { figure: VNode; children: ComponentChildren }): VNode {
  return (
    <div class="answer">
      <div class="figure">{figure}</div>
      <div class="points-made">{children}</div>
    </div>
  );
}

function WhyThreeToOne(): VNode {
  const [mine, theirs] = [formatTosses(OPENER.user), formatTosses(OPENER.computer)];
  return (
    <div class="cases">
      <p>The race starts with one of these:</p>
      <ul>
        <li>
          <Coins of="RR" />, <b>1 time in 4</b>: {mine} wins.
        </li>
        <li>
          <Coins of="RB" />, <Coins of="BR" /> or <Coins of="BB" />, <b>3 in 4</b>: {theirs} wins.
        </li>
      </ul>
      <p>
        After a tail, the first head finishes {theirs}, and {mine} needs two.
      </p>
    </div>
  );
}

/** Only the first two cases end a race, and one is twice as likely as the other. */
function WhyTwoToOne(): VNode {
  return (
    <div class="cases">
      <p>You have {MINE}. After the first head comes:</p>
      <ul>
        <li>
          <Coins of="R" />, <b>1 time in 2</b>: {formatTosses(computer)} wins at the next tail.
        </li>
        <li>
          <Coins of="BR" />, <b>1 in 4</b>: {formatTosses(user)} wins.
        </li>
        <li>
          <Coins of="BB" />, 1 in 4: start again.
        </li>
      </ul>
      <p>A half against a quarter is 2 to 1.</p>
    </div>
  );
}

function RaceAnswer({ pair, children }: { pair: Pair; children: VNode }): VNode {
  const { user, computer, faces } = pair;
  const [lab, onChange] = useState<LabState>({ ...DEFAULT_LAB, user, computer, faces });
  const { races, shown, motion, isIdle } = useRaces(pair, lab);
  return (
    <AnswerSlide figure={<RaceDiagram pair={pair} races={races} motion={motion} />}>
      {children}
      <TossButtons lab={lab} onChange={onChange} />
      <Scoreboard pair={pair} races={races} shown={shown} isIdle={isIdle} />
    </AnswerSlide>
  );
}

function raceTopic(pair: Pair, Reason: () => VNode): Topic {
  const { length } = pair.user;
  return {
    Question: () => (
      <>
        <p>
          <Coins of={pair.user} /> against <Coins of={pair.computer} />
        </p>
        <p>
          In {length} tosses, each has 1 chance in {allRuns(length).length}. Toss a coin until one
          of them comes up.
        </p>
        <h2>Is the race even?</h2>
      </>
    ),
    title: `The race is ${formatOdds(pair)}`,
    Answer: () => (
      <RaceAnswer pair={pair}>
        <Reason />
      </RaceAnswer>
    ),
  };
}

export const TOPICS: readonly Topic[] = [
  raceTopic(OPENER, WhyThreeToOne),
  raceTopic(PAIR, WhyTwoToOne),
  {
    Question: () => (
      <>
        <p>With no rival, toss until your own pick comes up.</p>
        <h2>
          Do {MINE} and {THEIRS} keep you waiting equally long?
        </h2>
      </>
    ),
    title: 'Equally likely is not equally quick',
    Answer: () => (
      <AnswerSlide figure={<WaitsTable {...PAIR} />}>
        <p>
          {MINE} takes <b>{formatMean(waitAlone(user, FAIR))} tosses</b> on average, and {THEIRS}{' '}
          takes <b>{formatMean(waitAlone(computer, FAIR))}</b>.
        </p>
        <p>
          {MINE} overlaps itself: <Coins of={user + user.slice(1)} /> holds it twice.
        </p>
        <p>So it comes in clumps, with longer gaps between them.</p>
      </AnswerSlide>
    ),
  },
  {
    Question: () => (
      <>
        <p>
          You have {MINE}, and <Coins of={user.slice(0, -1)} /> has just come up. You need one more
          toss.
        </p>
        <h2>How could {THEIRS} have won already?</h2>
      </>
    ),
    title: 'The best reply steals your first two',
    Answer: () => (
      <AnswerSlide figure={<BestReplyFigure {...PAIR} />}>
        <p>
          If the toss before was <Coins of={computer.charAt(0)} />, the reply has won while you are
          one short.
        </p>
        <p>
          You cannot steal two back: it begins <Coins of={computer.slice(0, -1)} />, and you end{' '}
          <Coins of={user.slice(1)} />.
        </p>
        <p>
          <b>The rule:</b> flip their middle toss, and put it in front of their first two.
        </p>
      </AnswerSlide>
    ),
  },
  {
    Question: () => (
      <>
        <p>
          Lay the end of {MINE} over the start of {THEIRS}. Then try it the other way, and each over
          itself.
        </p>
        <h2>When do three tosses fit? Two? One?</h2>
      </>
    ),
    title: 'Conway’s numbers give the odds',
    Answer: () => (
      <AnswerSlide figure={<ConwayTable {...PAIR} />}>
        <p>Add up what each fit is worth. Then take one total from another:</p>
        <ConwaySums {...PAIR} />
        <p>
          So the race is <b>{formatOdds(PAIR)}</b>.
        </p>
      </AnswerSlide>
    ),
  },
  {
    Question: () => (
      <>
        <p>
          {THEIRS} beats {MINE}. Use the rule to beat {THEIRS}, then to beat that, and go on.
        </p>
        <h2>Which pick is best of all?</h2>
      </>
    ),
    title: 'No pick is best',
    Answer: () => (
      <AnswerSlide figure={<Ring {...PAIR} />}>
        <p>
          <Coins of={bestInRace(computer, FAIR)} /> beats {THEIRS}. Every pick has a start to be
          stolen.
        </p>
        <p>Each arrow runs to the pick that loses, and they go round in a ring.</p>
        <p>It is rock, paper, scissors, where one player must show their hand first.</p>
      </AnswerSlide>
    ),
  },
  {
    Question: () => (
      <>
        <p>
          {THEIRS} wins {formatPercent(raceChances(PAIR).computer)} of races. In the card game every
          pile is a race, and most piles wins.
        </p>
        <h2>How often does it win a game of {FULL_PACK.size} cards?</h2>
      </>
    ),
    title: 'Repeating the race squeezes out the luck',
    Answer: () => (
      <AnswerSlide
        figure={
          <RepeatBars
            games={gamesOf({ user, computer })}
            side="computer"
            name={formatTosses(computer)}
            width={380}
          />
        }
      >
        <p>
          With {FULL_PACK.size} cards it wins{' '}
          <b>{formatPercent(oddsOf({ user, computer, scoring: 'tricks' }).probability.computer)}</b>{' '}
          of games.
        </p>
        <p>The weaker pick can be lucky once. It is seldom lucky in most of many races.</p>
        <p>
          From the left: {THEIRS} wins, a draw in grey, {MINE} wins.
        </p>
      </AnswerSlide>
    ),
  },
];
