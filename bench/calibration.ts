import { parseSeed } from '../src/cards/seed.ts';
import { RULES_V1 } from '../src/cheat/house-rules.ts';
import { HUMAN, type Level } from '../src/cheat/levels.ts';
import { PLAYERS } from '../src/cheat/players/levels.ts';
import { replayOf } from '../src/cheat/reports.ts';
import { analyseSeat } from '../src/cheat/review/review.ts';
import { statesOf } from '../src/cheat/scene.ts';
import { at, range } from '../src/shared/lists.ts';
import { playOut } from './line-ups.ts';
import { careful, hardThief, leadThief, mute } from './rivals.ts';

const BINS = 5;
/** These take the human’s seat in turn. */
const STAND_INS = [careful, mute, leadThief, hardThief];

/** The claims whose `bluffChance` fell in one fifth of the range from 0 to 1. */
export interface CalibrationBin {
  claims: number;
  /** The sum of their chances, and how many were lies. */
  expected: number;
  lies: number;
}

/** How the human seat’s chances compare with the truth, over the claims of one level. */
export function calibrate(level: Level, games: number, label: string): CalibrationBin[] {
  const bins = range(BINS).map(() => ({ claims: 0, expected: 0, lies: 0 }));
  const playerTypes = range(RULES_V1.seats).map((seat) => (seat === HUMAN ? 'person' : level));
  for (let game = 0; game < games; game++) {
    const seed = parseSeed(`${label}-${game}`);
    const standIn = at(STAND_INS, game % STAND_INS.length);
    const players = playerTypes.map((it) => (it === 'person' ? standIn : PLAYERS[it]));
    const state = playOut(seed, players, RULES_V1);
    const replay = replayOf({ level, ranked: false, seed, state }, '');
    for (const [turn, { bluffChance }] of analyseSeat(
      statesOf(replay),
      HUMAN,
      playerTypes,
    ).entries()) {
      if (bluffChance === null) continue;
      const bin = at(bins, Math.min(BINS - 1, Math.floor(bluffChance * BINS)));
      bin.claims++;
      bin.expected += bluffChance;
      bin.lies += Number(at(replay.moves, turn).cheat);
    }
  }
  return bins;
}
