import type { Player } from '../src/cheat/players/player.ts';
import { PLAYERS } from '../src/cheat/players/player.ts';
import { percent } from '../src/util/figures.ts';
import { parseWhole } from '../src/util/text.ts';
import { alwaysFour, careful, shedder } from './rivals.ts';
import { playTable } from './tables.ts';

// Usage: npm run tournament [-- GAMES]. It prints the table in docs/cheat.md.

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

const games = parseWhole(process.argv[2] ?? '10000', 4, 1_000_000);
console.log('| Player | Against three | Came first | Goal | Reached the turn limit | Mean turns |');
console.log('|---|---|--:|---|--:|--:|');
for (const [name, player, othersName, others, goal] of TABLES) {
  const { first, stopped, meanTurns } = playTable(player, others, games, 'tournament');
  const isMet = goal.isMet(first) && stopped < MOST_STOPPED;
  const cells = [
    name,
    othersName,
    percent(first),
    goal.text,
    percent(stopped, 2),
    meanTurns.toFixed(0),
  ];
  console.log(`| ${cells.join(' | ')} |${isMet ? '' : ' MISSED'}`);
  if (!isMet) process.exitCode = 1;
}
