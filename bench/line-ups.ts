import { levels, match } from '../src/app/library/cheat.ts';
import { parseSeed } from '../src/cards/seed.ts';
import { playOn } from '../src/cheat/dealer.ts';
import { RULES_V1, type Rules, type SeatCount, turnLimitOf } from '../src/cheat/house-rules.ts';
import type { Level } from '../src/cheat/levels.ts';
import { moveBy } from '../src/cheat/match/as-bot.ts';
import type { Player } from '../src/cheat/players/player.ts';
import { dealFrom, type GameState } from '../src/cheat/rules.ts';
import { range, sum } from '../src/shared/lists.ts';

export interface LineUpResult {
  /** The share of games in which the lone player came first. */
  readonly first: number;
  readonly stopped: number;
  readonly meanTurns: number;
  readonly mostTurns: number;
}

/** Plays a match of one computer player against a table of a level. */
export async function playLineUp(
  lone: Player,
  against: Level,
  games: number,
  seed: string,
  rules: Rules = RULES_V1,
): Promise<LineUpResult> {
  const result = await match((view, randomBelow) => moveBy(lone, view, randomBelow), {
    against,
    games,
    seed,
    ...rules,
  });
  const turns = result.games.map((game) => game.turns);
  return {
    first: result.share,
    stopped: turns.filter((it) => it === turnLimitOf(rules)).length / games,
    meanTurns: sum(turns) / games,
    mostTurns: turns.reduce((most, it) => Math.max(most, it)),
  };
}

/** The share of a level's matches against itself whose interval holds the fair share. */
export async function coverageOf(
  against: Level,
  seats: SeatCount,
  games: number,
  matches: number,
): Promise<number> {
  let covered = 0;
  for (const index of range(matches)) {
    const seed = `coverage-${games}-${index}`;
    const { interval } = await match(levels[against], { against, seats, games, seed });
    covered += Number(interval[0] <= 1 / seats && 1 / seats <= interval[1]);
  }
  return covered / matches;
}

export function playOut(seedText: string, players: readonly Player[], rules: Rules): GameState {
  const seed = parseSeed(seedText);
  return playOn({ seed, players }, dealFrom(seed, rules));
}
