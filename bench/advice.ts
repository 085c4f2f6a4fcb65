import { parseSeed } from '../src/cards/seed.ts';
import { act, type Move, playOn } from '../src/cheat/dealer.ts';
import { RULES_V1, type Rules } from '../src/cheat/house-rules.ts';
import { HUMAN, LEVELS } from '../src/cheat/levels.ts';
import { PLAYERS } from '../src/cheat/players/levels.ts';
import type { Player } from '../src/cheat/players/player.ts';
import { replayOf } from '../src/cheat/reports.ts';
import { reviewGame } from '../src/cheat/review/review.ts';
import type { Mistake } from '../src/cheat/review/schemas.ts';
import { type GameState, reduce } from '../src/cheat/rules.ts';
import { statesOf } from '../src/cheat/scene.ts';
import { at, range, sum } from '../src/shared/lists.ts';
import { playOut } from './line-ups.ts';
import { careful, dodger, dribbler, shedder, turncoat } from './rivals.ts';

// Checks the review's advice. For each mistake that it lists, the move made and the move advised
// are both played out, with the same players and the same random streams.

/** These take the human’s seat in turn. Seven shares no factor with four, so each meets every level. */
const STAND_INS = [PLAYERS.normal, PLAYERS.hard, careful, shedder, dodger, turncoat, dribbler];
/** One game in this many has ascending claims. */
const ASCENDING_EVERY = 5;

export interface AdviceTrial extends Mistake {
  /** How much more often the advised move came first. */
  readonly measured: number;
}

/** Returns a list for each game, which is empty if its review had no advice. */
export function tryAdvice(games: number, label: string, playOuts: number): AdviceTrial[][] {
  return range(games).map((game) => {
    const level = at(LEVELS, game % LEVELS.length);
    const claims = game % ASCENDING_EVERY === 0 ? 'ascending' : 'adjacent';
    const rules: Rules = { ...RULES_V1, claims, ends: 'first-out' };
    const standIn = at(STAND_INS, game % STAND_INS.length);
    const players = range(rules.seats).map((seat) => (seat === HUMAN ? standIn : PLAYERS[level]));
    const seed = parseSeed(`${label}-${game}`);
    const state = playOut(seed, players, rules);
    const replay = replayOf({ level, ranked: false, seed, state }, '');
    const states = statesOf(replay);

    return at(reviewGame(replay).reviews, HUMAN).mistakes.map((mistake) => {
      const { turn, made, expert } = mistake;
      const before = at(states, turn - 1);
      const claim = { type: 'lay', ...at(replay.moves, turn - 1) } as const;
      const from = made.type === 'play' ? before : reduce(before, claim);
      const wins = (move: Move): number =>
        range(playOuts).filter((n) => isWon(from, move, players, `${seed}-${turn}-${n}`)).length;
      return { ...mistake, measured: (wins(expert) - wins(made)) / playOuts };
    });
  });
}

function isWon(from: GameState, move: Move, players: readonly Player[], text: string): boolean {
  const seed = parseSeed(text);
  const others = players.map((player, seat) => (seat === HUMAN ? null : player));
  const end = playOn({ seed, players }, act({ seed, players: others }, from, HUMAN, move));
  return end.placed[0] === HUMAN;
}

export function meanOf(values: readonly number[]): { mean: number; error: number } {
  const mean = sum(values) / values.length;
  return { mean, error: Math.sqrt(sum(values.map((it) => (it - mean) ** 2))) / values.length };
}
