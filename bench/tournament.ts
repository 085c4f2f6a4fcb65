import { RULES_V1, type Rules, VARIANTS } from '../src/cheat/house-rules.ts';
import { LEVELS, type Level, levelsFor, unlearntIn } from '../src/cheat/levels.ts';
import { PLAYERS } from '../src/cheat/players/levels.ts';
import type { Player } from '../src/cheat/players/player.ts';
import { MISTAKE_KINDS } from '../src/cheat/review/kinds.ts';
import { formatCount, formatPercent } from '../src/shared/figures.ts';
import { keysOf, range } from '../src/shared/lists.ts';
import { parseKeyword, parseWhole } from '../src/shared/text.ts';
import { type AdviceTrial, meanOf, tryAdvice } from './advice.ts';
import { calibrate } from './calibration.ts';
import { clicksIn } from './clicks.ts';
import { coverageOf, type LineUpResult, playLineUp } from './line-ups.ts';
import {
  alwaysFour,
  careful,
  choosyDodger,
  dodger,
  hardDodger,
  hardThief,
  hoarder,
  leadThief,
  mute,
  paddingDodger,
  shedder,
  staller,
  turncoat,
} from './rivals.ts';

// Usage: npm run tournament [-- GAMES [PART]], with a part from `PARTS`. It prints the figures in
// docs/cheat.md, docs/expert.md and docs/bots.md.

const { easy, normal, hard, expert } = PLAYERS;
const MOST_STOPPED = 0.001;
const LEAST_EDGE = 1.3;

interface Goal {
  readonly text: string;
  isMet(first: number): boolean;
}

const NONE: Goal = { text: '', isMet: () => true };
const UNDER_FAIR: Goal = { text: 'under 25%', isMet: (first) => first < 0.25 };
const atLeast = (share: number): Goal => ({
  text: `at least ${formatPercent(share, 0)}`,
  isMet: (first) => first >= share,
});

const LINE_UPS: readonly (readonly [string, Player, Level, Goal])[] = [
  ['hard', hard, 'easy', atLeast(0.85)],
  ['hard', hard, 'normal', atLeast(0.55)],
  ['always four', alwaysFour, 'hard', UNDER_FAIR],
  ['careful', careful, 'hard', UNDER_FAIR],
  ['shedder', shedder, 'hard', UNDER_FAIR],
  ['hard', hard, 'hard', NONE],
  ['normal', normal, 'easy', NONE],
  ['normal', normal, 'normal', NONE],
  ['easy', easy, 'easy', NONE],
];

/** The expert’s tables play only the race for first place, which halves the time. */
const RACE: Rules = { ...RULES_V1, ends: 'first-out' };

/** Each has the opponents' level, the rules that differ, and the share that the expert must win. */
const EXPERT_LINE_UPS: readonly (readonly [Level, Partial<Rules>, Goal])[] = [
  ['easy', {}, atLeast(0.85)],
  ['normal', {}, atLeast(0.75)],
  ['hard', {}, atLeast(0.5)],
  ['normal', { seats: 3 }, atLeast(1.5 / 3)],
  ['normal', { seats: 6 }, atLeast(1.5 / 6)],
  ['normal', { claims: 'ascending' }, atLeast(1.5 / 4)],
];

const TRICKS: Readonly<Record<string, Player>> = {
  mute,
  'lead thief': leadThief,
  'always four': alwaysFour,
  careful,
  shedder,
  hoarder,
  turncoat,
  'hard thief': hardThief,
  staller,
  dodger,
  'hard dodger': hardDodger,
  'choosy dodger': choosyDodger,
  'padding dodger': paddingDodger,
};
const MOST_FOR_A_TRICK = 0.1;
/** A bin is checked only if it has `leastClaims`, and may be wrong by `mostError`. */
const CALIBRATION = { leastClaims: 200, mostError: 0.05 } as const;
/** Each piece of advice is played out this often, and this share of games must get some. */
const ADVICE = { playOuts: 10, leastGames: 0.6 } as const;
const INTERVALS = {
  games: [5, 30, 100],
  tables: [
    ['easy', 4],
    ['normal', 4],
    ['normal', 7],
    ['hard', 4],
  ],
} as const;

function printRow(cells: readonly (string | number)[], isMet: boolean): void {
  console.log(`| ${cells.join(' | ')} |${isMet ? '' : ' MISSED'}`);
  if (!isMet) process.exitCode = 1;
}

/** Prints a row that ends with how often the line-up reached the turn limit, and its mean length. */
function printLineUp(
  cells: readonly (string | number)[],
  result: LineUpResult,
  isMet: boolean,
): void {
  const { stopped, meanTurns } = result;
  printRow(
    [...cells, formatPercent(stopped, 2), meanTurns.toFixed(0)],
    isMet && stopped < MOST_STOPPED,
  );
}

async function playLevels(games: number): Promise<void> {
  console.log(
    '| Player | Against three | Came first | Goal | Reached the turn limit | Mean turns |',
  );
  console.log('|---|---|--:|---|--:|--:|');
  for (const [name, player, against, goal] of LINE_UPS) {
    const result = await playLineUp(player, against, games, 'tournament');
    const cells = [name, against, formatPercent(result.first), goal.text];
    printLineUp(cells, result, goal.isMet(result.first));
  }
}

async function playExpert(games: number): Promise<void> {
  console.log(
    '| Against | Seats | Claims | Came first | Goal | Reached the turn limit | Mean turns |',
  );
  console.log('|---|--:|---|--:|---|--:|--:|');
  for (const [level, changes, goal] of EXPERT_LINE_UPS) {
    const rules = { ...RACE, ...changes };
    const result = await playLineUp(expert, level, games, 'tournament', rules);
    const cells = [level, rules.seats, rules.claims, formatPercent(result.first), goal.text];
    printLineUp(cells, result, goal.isMet(result.first));
  }
}

async function playTricks(games: number): Promise<void> {
  console.log('| Trick | Came first | Reached the turn limit | Mean turns |');
  console.log('|---|--:|--:|--:|');
  for (const [name, trick] of Object.entries(TRICKS)) {
    const result = await playLineUp(trick, 'expert', games, 'tournament', RACE);
    printLineUp([name, formatPercent(result.first)], result, result.first <= MOST_FOR_A_TRICK);
  }
}

/** Each cell has the mean chance given, how often those claims were lies, and how many there were. */
function checkChances(games: number): void {
  console.log('| Against | 0–20% | 20–40% | 40–60% | 60–80% | 80–100% |');
  console.log('|---|---|---|---|---|---|');
  for (const level of LEVELS) {
    const bins = calibrate(level, games, 'tournament');
    const cells = bins.map(({ claims, expected, lies }) =>
      claims < CALIBRATION.leastClaims
        ? 'too few'
        : `${formatPercent(expected / claims)}, ${formatPercent(lies / claims)} of ${formatCount(claims)}`,
    );
    const isHonest = bins.every(
      ({ claims, expected, lies }) =>
        claims < CALIBRATION.leastClaims ||
        Math.abs(expected - lies) <= CALIBRATION.mostError * claims,
    );
    printRow([level, ...cells], isHonest);
  }
}

/** Each kind of advice must beat the move made, and the mean stated cost must be within a third. */
function checkAdvice(count: number): void {
  const games = tryAdvice(count, 'tournament', ADVICE.playOuts);
  const trials = games.flat();
  const points = (chance: number): string => (100 * chance).toFixed(1);
  function report(name: string, some: readonly AdviceTrial[], mostOut: number): void {
    const { mean, error } = meanOf(some.map((it) => it.measured));
    const stated = meanOf(some.map((it) => it.cost)).mean;
    printRow(
      [name, formatCount(some.length), points(stated), `${points(mean)} ± ${points(error)}`],
      mean > 0 && Math.abs(stated - mean) <= mostOut * mean,
    );
  }
  console.log('| Kind | Cases | Stated cost | Measured |');
  console.log('|---|--:|--:|--:|');
  for (const kind of MISTAKE_KINDS) {
    const own = trials.filter((it) => it.kind === kind);
    if (own.length > 0) report(`\`${kind}\``, own, Number.POSITIVE_INFINITY);
  }
  report('All', trials, 1 / 3);
  const advised = games.filter((game) => game.length > 0).length / count;
  printRow(['Games with advice', formatPercent(advised), '', ''], advised >= ADVICE.leastGames);
}

/** Plays each level against itself. First-out games are skipped, as they are never the longer. */
async function playVariants(games: number): Promise<void> {
  console.log(
    `| Seats | Packs | Claims | ${LEVELS.join(' | ')} | Longest | Reached the turn limit |`,
  );
  console.log('|--:|--:|---|--:|--:|--:|--:|--:|--:|');
  for (const rules of VARIANTS.filter(({ ends }) => ends === 'two-left')) {
    const results: LineUpResult[] = [];
    for (const it of levelsFor(rules)) {
      results.push(await playLineUp(PLAYERS[it], it, games, 'house', rules));
    }
    const stopped = Math.max(...results.map((result) => result.stopped));
    const lengths = LEVELS.map((_, index) => results[index]?.meanTurns.toFixed(0) ?? '');
    const longest = Math.max(...results.map((result) => result.mostTurns));
    const { seats, packs, claims } = rules;
    printRow(
      [seats, packs, claims, ...lengths, longest, formatPercent(stopped, 2)],
      stopped < MOST_STOPPED,
    );
  }
}

/** Plays hard against normal, under each set of rules that the expert does not play. */
async function playParties(games: number): Promise<void> {
  console.log('| Seats | Packs | Claims | Times a fair share |');
  console.log('|--:|--:|---|--:|');
  for (const rules of VARIANTS.filter((it) => it.ends === 'first-out' && unlearntIn(it))) {
    const { first } = await playLineUp(hard, 'normal', games, 'party', rules);
    const times = first * rules.seats;
    printRow([rules.seats, rules.packs, rules.claims, times.toFixed(2)], times >= LEAST_EDGE);
  }
}

/** Each cell is how often a match's 95% interval holds a fair share, for a level against itself. */
async function checkIntervals(matches: number): Promise<void> {
  console.log(`| Level | Seats | ${INTERVALS.games.map((it) => `${it} games`).join(' | ')} |`);
  console.log(`|---|--:|${INTERVALS.games.map(() => '--:|').join('')}`);
  for (const [level, seats] of INTERVALS.tables) {
    const shares: number[] = [];
    for (const games of INTERVALS.games)
      shares.push(await coverageOf(level, seats, games, matches));
    const least = 0.95 - 3 * Math.sqrt((0.95 * 0.05) / matches);
    printRow(
      [level, seats, ...shares.map((it) => formatPercent(it))],
      Math.min(...shares) >= least,
    );
  }
}

function countClicks(games: number): void {
  const clicks = range(games).map((n) => clicksIn(`clicks-${n}`));
  console.log(`Median clicks: ${clicks.sort((a, b) => a - b)[Math.floor(games / 2)]}`);
}

const PARTS = {
  levels: playLevels,
  expert: playExpert,
  tricks: playTricks,
  chances: checkChances,
  advice: checkAdvice,
  variants: playVariants,
  parties: playParties,
  intervals: checkIntervals,
  clicks: countClicks,
};
const [count = '10000', part = 'levels'] = process.argv.slice(2);

await PARTS[parseKeyword(part, keysOf(PARTS))](parseWhole(count, 4, 1_000_000));
