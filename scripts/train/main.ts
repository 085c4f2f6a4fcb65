import { readFileSync, writeFileSync } from 'node:fs';
import { parseSeed } from '../../src/cards/seed.ts';
import { type Stream, seededStream } from '../../src/cards/stream.ts';
import { loadPolicy, type Policy } from '../../src/cheat/players/expert/policy.ts';
import { formatCount, formatPercent } from '../../src/shared/figures.ts';
import { keysOf } from '../../src/shared/lists.ts';
import { parseKeyword } from '../../src/shared/text.ts';
import { trainBluffs } from './bluffs.ts';
import { challenge, TRIAL_GAMES } from './challenger.ts';
import { trainJudges } from './judges.ts';
import { trainPlayer } from './player.ts';

// Usage: npm run train [-- player | bluffs | judges | challenger]. By default, all but the last.
// docs/expert.md gives the method.

const SEED = parseSeed('training');
const PLAYER_FILE = 'src/cheat/players/expert/weights.json';
const BLUFFS_FILE = 'src/cheat/review/bluff-weights.json';
const JUDGES_FILE = 'src/cheat/review/weights.json';

const PARTS = {
  player: (randomBelow) => save(PLAYER_FILE, trainPlayer(randomBelow)),
  bluffs: (randomBelow) =>
    save(BLUFFS_FILE, trainBluffs(savedExpert(), randomBelow, seededStream(SEED, 'fitting'))),
  judges: (randomBelow) => save(JUDGES_FILE, trainJudges(savedExpert(), randomBelow)),
  challenger(randomBelow) {
    const share = formatPercent(challenge(savedExpert(), randomBelow));
    console.log(`The challenger came first in ${share} of ${formatCount(TRIAL_GAMES)} games.`);
  },
} satisfies Record<string, (randomBelow: Stream) => void>;

/** The weights are read and not imported, because this run may have just written them. */
function savedExpert(): Policy {
  return loadPolicy(JSON.parse(readFileSync(PLAYER_FILE, 'utf8')));
}

function save(file: string, weights: object): void {
  writeFileSync(file, `${JSON.stringify(weights)}\n`);
  console.log(`Wrote ${file}`);
}

const asked = process.argv.length > 2 ? process.argv.slice(2) : ['player', 'bluffs', 'judges'];
for (const part of asked.map((it) => parseKeyword(it, keysOf(PARTS)))) {
  PARTS[part](seededStream(SEED, part));
}
