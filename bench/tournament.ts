import { VARIANTS } from '../src/cheat/house-rules.ts';
import { LEVELS } from '../src/cheat/levels.ts';
import type { Player } from '../src/cheat/players/player.ts';
import { PLAYERS } from '../src/cheat/players/player.ts';
import { percent } from '../src/util/figures.ts';
import { range } from '../src/util/lists.ts';
import { parseKeyword, parseWhole } from '../src/util/text.ts';
import { clicksIn } from './clicks.ts';
import { alwaysFour, careful, shedder } from './rivals.ts';
import { playTable } from './tables.ts';

// Usage: npm run tournament [-- GAMES [variants | clicks]]. It prints the figures in docs/cheat.md.

const { easy, normal, hard } = PLAYERS;
const MOST_STOPPED = 0.001;

interface Goal {
  readonly text: string;
  isMet(first: number): boolean;
}

const NONE: Goal = { text: '', isMet: () => true };
const UNDER_FAIR: Goal = { text: 'under 25%', isMet: (first) => first < 0.25 };
const atLeast = (share: number): Goal => ({
  text: `at least ${percent(share, 0)}`,
  isMet: (first) => first >= share,
});

const TABLES: readonly (readonly [string, Player, string, Player, Goal])[] = [
  ['hard', hard, 'easy', easy, atLeast(0.85)],
  ['hard', hard, 'normal', normal, atLeast(0.55)],
  ['always four', alwaysFour, 'hard', hard, UNDER_FAIR],
  ['careful', careful, 'hard', hard, UNDER_FAIR],
  ['shedder', shedder, 'hard', hard, UNDER_FAIR],
  ['hard', hard, 'hard', hard, NONE],
  ['normal', normal, 'easy', easy, NONE],
  ['normal', normal, 'normal', normal, NONE],
  ['easy', easy, 'easy', easy, NONE],
];

function printRow(cells: readonly (string | number)[], isMet: boolean): void {
  console.log(`| ${cells.join(' | ')} |${isMet ? '' : ' MISSED'}`);
  if (!isMet) process.exitCode = 1;
}

function playLevels(games: number): void {
  console.log(
    '| Player | Against three | Came first | Goal | Reached the turn limit | Mean turns |',
  );
  console.log('|---|---|--:|---|--:|--:|');
  for (const [name, player, othersName, others, goal] of TABLES) {
    const { first, stopped, meanTurns } = playTable(player, others, games, 'tournament');
    const cells = [name, othersName, percent(first), goal.text, percent(stopped, 2)];
    printRow([...cells, meanTurns.toFixed(0)], goal.isMet(first) && stopped < MOST_STOPPED);
  }
}

/** Each level against itself. A first-out game is the start of a two-left one, so it is never longer. */
function playVariants(games: number): void {
  console.log(`| Seats | Claims | ${LEVELS.join(' | ')} | Reached the turn limit |`);
  console.log('|--:|---|--:|--:|--:|--:|');
  for (const rules of VARIANTS.filter(({ ends }) => ends === 'two-left')) {
    const results = LEVELS.map((it) => playTable(PLAYERS[it], PLAYERS[it], games, 'house', rules));
    const stopped = Math.max(...results.map((result) => result.stopped));
    const lengths = results.map((result) => result.meanTurns.toFixed(0));
    printRow([rules.seats, rules.claims, ...lengths, percent(stopped, 2)], stopped < MOST_STOPPED);
  }
}

function countClicks(games: number): void {
  const clicks = range(games).map((n) => clicksIn(`clicks-${n}`));
  console.log(`Median clicks: ${clicks.sort((a, b) => a - b)[Math.floor(games / 2)]}`);
}

const [count = '10000', part = 'levels'] = process.argv.slice(2);
const play = { levels: playLevels, variants: playVariants, clicks: countClicks };
play[parseKeyword(part, ['levels', 'variants', 'clicks'])](parseWhole(count, 4, 1_000_000));
