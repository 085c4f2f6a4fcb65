import type { VNode } from 'preact';
import { parseSeed } from '../../../cards/seed.ts';
import { FAIR, parseChance } from '../../../colours/odds/coin.ts';
import { favouritesOf } from '../../../colours/odds/favourites.ts';
import { decimalOf, formatFraction, toFraction } from '../../../colours/odds/fraction.ts';
import { oddsOf } from '../../../colours/odds/odds.ts';
import {
  bestInRace,
  conwayNumber,
  raceChances,
  raceFrom,
  raceOdds,
  ringFrom,
  waitAlone,
} from '../../../colours/odds/race.ts';
import { FULL_PACK } from '../../../colours/odds/supply.ts';
import { runRaces, tossCoins } from '../../../colours/odds/tosses.ts';
import { allSequences, parseTosses, type Run } from '../../../colours/sequence.ts';
import { Chip } from '../../../colours/ui/chips.tsx';
import { formatMean, formatOdds, lettersOf, type Pair } from '../../../colours/ui/lab/wording.tsx';
import { formatPercent } from '../../../shared/figures.ts';
import { at } from '../../../shared/lists.ts';
import { listOf } from '../../../shared/words.ts';
import { Paper, type WorksheetQuestion } from '../paper.tsx';
import { Coins, formatTosses, pairOf } from './coins.tsx';

// Each question is worded for its particular picks. The numbers in the answers are computed.

export const FORMS = { easier: easierSheet, harder: harderSheet };
export type WorksheetLevel = keyof typeof FORMS;

interface WorksheetContent {
  /** The printed title has a letter, so that no pupil is handed a sheet marked "easier". */
  readonly letter: string;
  readonly intro: VNode;
  readonly questions: readonly WorksheetQuestion[];
}

export function WhyWorksheet({ form }: { readonly form: WorksheetLevel }): VNode {
  const { letter, ...sheet } = FORMS[form]();
  return (
    <Paper
      title={`Why the second pick wins (${letter})`}
      labels={{ name: 'Name', key: 'Answer key' }}
      {...sheet}
    />
  );
}

const RACE = pairOf('HTT');
const [MINE, THEIRS] = lettersOf(RACE);
/** This seed was chosen because its races come out close to the odds. */
const TOSSES = tossCoins(parseSeed('coins'), 40, FAIR);
const MANY_RACES = 60;

function chanceFrom(pair: Pair, tosses: string): string {
  return formatFraction(raceFrom(pair, tosses).user);
}

function waitFor(run: Run): string {
  return formatMean(waitAlone(run, FAIR));
}

function ringQuestion(): WorksheetQuestion {
  const { ring } = ringFrom(RACE.user);
  return {
    ask: `Start with ${MINE}. Write down its best reply, then the best reply to that, and go on. What happens? Is there a best pick?`,
    answer: `${[...ring, ...ring.slice(0, 1)].map(formatTosses).join(' → ')}. They go round in a ring, so no pick is best: each has a reply that beats it.`,
    lines: 2,
  };
}

function easierSheet(): WorksheetContent {
  const { wins } = runRaces(RACE, TOSSES);
  const all = allSequences(RACE.user.length);
  const expected = raceChances(RACE);
  const worst = pairOf('HHH');
  const toAnswer = ['TTT', 'THT', 'HTH'].map(parseTosses);
  const replies = toAnswer.map(
    (pick) => `${formatTosses(bestInRace(pick, FAIR))} beats ${formatTosses(pick)}`,
  );
  return {
    letter: 'A',
    intro: (
      <>
        <p>
          <Coins of={RACE.user} /> races <Coins of={RACE.computer} />. H is heads and T is tails. Go
          through these tosses in order. When the last three match a pick, it wins that race: draw a
          line, and start again.
        </p>
        <p class="tosses" role="img" aria-label={[...formatTosses(TOSSES.join(''))].join(' ')}>
          {TOSSES.map((colour, index) => (
            <Chip key={index} colour={colour} faces="coins" />
          ))}
        </p>
      </>
    ),
    questions: [
      {
        ask: 'How many races does each pick win?',
        answer: `${MINE} wins ${wins.user}, and ${THEIRS} wins ${wins.computer}.`,
      },
      {
        ask: `List every way that three tosses can fall. What is the chance of ${MINE}? And of ${THEIRS}?`,
        answer: `${all.map(formatTosses).join(', ')}. Each has a chance of 1/${all.length}.`,
        lines: 2,
      },
      {
        ask: 'A race starts with HH. Which pick must win it, and why?',
        answer: `${THEIRS}. The first T to come finishes it, and ${MINE} needs two.`,
        lines: 2,
      },
      {
        ask: `The race is ${formatOdds(RACE)}. How many of ${MANY_RACES} races would you expect each pick to win?`,
        answer: `${MINE} about ${Math.round(MANY_RACES * expected.user)}, and ${THEIRS} about ${Math.round(MANY_RACES * expected.computer)}.`,
      },
      {
        ask: `To beat a pick, flip its middle toss, and put that in front of its first two. Beat ${listOf(toAnswer.map(formatTosses), 'and')}.`,
        answer: `${listOf(replies, 'and')}.`,
      },
      {
        ask: `${lettersOf(worst).join(' races ')}. There is only one way for ${formatTosses(worst.user)} to win. What is it, and what is its chance?`,
        answer: `The first three tosses must be heads, which has a chance of ${chanceFrom(worst, '')}. After any T, ${formatTosses(worst.computer)} comes first.`,
        lines: 2,
      },
      ringQuestion(),
    ],
  };
}

function conwayWorking(pair: Pair): string {
  const [a, b] = lettersOf(pair);
  const [aa, ab] = [conwayNumber(a, a), conwayNumber(a, b)];
  const [bb, ba] = [conwayNumber(b, b), conwayNumber(b, a)];
  return `${a} over itself is ${aa} and over ${b} is ${ab}, so ${b} gets ${aa - ab}. ${b} over itself is ${bb} and over ${a} is ${ba}, so ${a} gets ${bb - ba}. The race is ${formatOdds(pair)}.`;
}

function bentCoinQuestion(): WorksheetQuestion {
  const bent = { ...pairOf('HH', 'TH'), heads: parseChance('2/3') };
  const [mine, theirs] = lettersOf(bent);
  const { percent } = at(favouritesOf(bent), 1);
  return {
    ask: `A bent coin shows heads with a chance of ${formatFraction(bent.heads)}. ${mine} races ${theirs}. What is the chance that ${mine} wins? What chance of heads would make the race even?`,
    answer: `${mine} wins only if the first two tosses are heads, so its chance is (${formatFraction(bent.heads)})² = ${chanceFrom(bent, '')}. If heads has a chance of h, the race is even when h² = 1/2. So h = 1/√2, or about ${percent}%.`,
    lines: 2,
  };
}

function harderSheet(): WorksheetContent {
  const [first, long] = [pairOf('HHT'), pairOf('THTH', 'HTHH')];
  const toWaitFor = ['TTT', 'THT', 'TTH'].map(parseTosses);
  const [wins, whole] = raceOdds(RACE).computer;
  const mostOfThree = toFraction(wins ** 3n + 3n * wins ** 2n * (whole - wins), whole ** 3n);
  const [user, computer] = [parseTosses(MINE), parseTosses(THEIRS)];
  const withCards = oddsOf({ user, computer, scoring: 'tricks' }).probability.computer;
  const worths = ['H', 'HT', 'HTT', 'HTTT'].map((pick) => conwayNumber(pick, pick));
  return {
    letter: 'B',
    intro: (
      <p>
        A fair coin is tossed until one of two picks comes up. To find Conway’s number of <i>A</i>{' '}
        over <i>B</i>, lay the end of <i>A</i> over the start of <i>B</i>. A fit of one, two, three
        or four tosses is worth {listOf(worths.map(String), 'or')}: add up every fit. Then <i>B</i>
        ’s side of the odds is <i>A</i> over itself, less <i>A</i> over <i>B</i>, and <i>A</i>’s is
        found likewise.
      </p>
    ),
    questions: [
      {
        ask: `Find the four numbers for ${lettersOf(first).join(' against ')}, and the odds of the race.`,
        answer: conwayWorking(first),
        lines: 2,
      },
      {
        ask: `With no rival, a pick’s mean wait is twice its number over itself. Find it for ${listOf(toWaitFor.map(formatTosses), 'and')}.`,
        answer: `${listOf(toWaitFor.map(waitFor), 'and')} tosses.`,
      },
      {
        ask: `${MINE} races ${THEIRS}. Let p be the chance that ${MINE} wins once the tosses are H, and q its chance once they are HT. Write two equations, and solve them. Why is p also its chance at the start?`,
        answer: `After HH it cannot win, so p = q/2. After HT, a T wins and an H goes back to H, so q = 1/2 + p/2. Then p = ${chanceFrom(RACE, user.slice(0, 1))} and q = ${chanceFrom(RACE, user.slice(0, 2))}. Both picks begin with H, so tails before the first head change nothing.`,
        lines: 3,
      },
      {
        ask: `That race is ${formatOdds(RACE)}. What is the chance that ${THEIRS} wins at least two of three races? Why does it win ${formatPercent(withCards)} of games with ${FULL_PACK.size} cards?`,
        answer: `${formatFraction(mostOfThree)}, or ${formatPercent(decimalOf(mostOfThree))}: all three, or just two in any of three orders. A pack holds more races, and the more there are, the less luck counts.`,
        lines: 2,
      },
      {
        ask: `Find the mean waits of ${lettersOf(long).join(' and ')}, and the odds of their race. What is surprising?`,
        answer: `They wait ${waitFor(long.user)} and ${waitFor(long.computer)} tosses. ${conwayWorking(long)} The pick that is slower alone is the favourite.`,
        lines: 3,
      },
      ringQuestion(),
      bentCoinQuestion(),
    ],
  };
}
