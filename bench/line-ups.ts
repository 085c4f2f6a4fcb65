import { parseSeed } from '../src/cards/seed.ts';
import { playOn } from '../src/cheat/dealer.ts';
import { RULES_V1, type Rules, turnLimitOf } from '../src/cheat/house-rules.ts';
import type { Player } from '../src/cheat/players/player.ts';
import { dealFrom, type GameState } from '../src/cheat/rules.ts';
import { range } from '../src/shared/lists.ts';

export interface LineUpResult {
  /** The share of games in which the lone player came first. */
  readonly first: number;
  readonly stopped: number;
  readonly meanTurns: number;
  readonly mostTurns: number;
}

/** Plays one player against a table of another kind, moving it round by one seat each game. */
export function playLineUp(
  lone: Player,
  others: Player,
  games: number,
  label: string,
  rules: Rules = RULES_V1,
): LineUpResult {
  const { seats } = rules;
  let wins = 0;
  let stopped = 0;
  let turns = 0;
  let mostTurns = 0;
  for (let game = 0; game < games; game++) {
    const players = range(seats).map((seat) => (seat === game % seats ? lone : others));
    const state = playOut(`${label}-${game}`, players, rules);
    wins += Number(state.placed[0] === game % seats);
    stopped += Number(state.turns.length === turnLimitOf(rules));
    turns += state.turns.length;
    mostTurns = Math.max(mostTurns, state.turns.length);
  }
  return { first: wins / games, stopped: stopped / games, meanTurns: turns / games, mostTurns };
}

export function playOut(seedText: string, players: readonly Player[], rules: Rules): GameState {
  const seed = parseSeed(seedText);
  return playOn({ seed, players }, dealFrom(seed, rules));
}
