import { parseSeed } from '../src/cards/seed.ts';
import { act, type Move, playOn } from '../src/cheat/dealer.ts';
import { RULES_V1, type Rules } from '../src/cheat/house-rules.ts';
import { HUMAN, LEVELS } from '../src/cheat/levels.ts';
import { PLAYERS } from '../src/cheat/players/levels.ts';
import type { Player } from '../src/cheat/players/player.ts';
import { replayOf } from '../src/cheat/reports.ts';
import type { MistakeKind } from '../src/cheat/review/kinds.ts';
import { reviewGame } from '../src/cheat/review/review.ts';
import { type GameState, isCheat, reduce } from '../src/cheat/rules.ts';
import { statesOf } from '../src/cheat/scene.ts';
import { at, range, sum } from '../src/shared/lists.ts';
import { playOut } from './line-ups.ts';
import { careful, dodger, dribbler, shedder, turncoat } from './rivals.ts';

// Checks the review's advice. From each game's costliest mistake, the move made and the move
// advised are both played out, with the same players and the same random streams.

/** These take the human’s seat in turn. Seven shares no factor with four, so each meets every level. */
const STAND_INS = [PLAYERS.normal, PLAYERS.hard, careful, shedder, dodger, turncoat, dribbler];
/** One game in this many has ascending claims. */
const ASCENDING_EVERY = 5;
/** A rare kind of mistake has fewer examples, so each is played out more often. */
const PLAY_OUTS = { share: 0.5, most: 40 } as const;

/** A game's costliest mistake, and how its advice did when played out. */
export interface AdviceTrial {
  readonly kind: MistakeKind;
  readonly stated: number;
  /** How much more often the advised move came first. */
  readonly measured: number;
  /** If a bluff was advised, the share of the play-outs in which it was called. */
  readonly called: number | undefined;
}

export function tryAdvice(games: number, label: string): AdviceTrial[] {
  const trials: AdviceTrial[] = [];
  const seen = new Map<MistakeKind, number>();
  for (const game of range(games)) {
    const level = at(LEVELS, game % LEVELS.length);
    const claims = game % ASCENDING_EVERY === 0 ? 'ascending' : 'adjacent';
    const rules: Rules = { ...RULES_V1, claims, ends: 'first-out' };
    const standIn = at(STAND_INS, game % STAND_INS.length);
    const players = range(rules.seats).map((seat) => (seat === HUMAN ? standIn : PLAYERS[level]));
    const seed = parseSeed(`${label}-${game}`);
    const replay = replayOf(
      { level, ranked: false, seed, state: playOut(seed, players, rules) },
      '',
    );
    const [card] = at(reviewGame(replay).reviews, HUMAN).mistakes;
    if (!card) continue;

    const { turn, made, expert, kind, cost } = card;
    const before = at(statesOf(replay), turn - 1);
    const claim = { type: 'lay', ...at(replay.moves, turn - 1) } as const;
    const from = made.type === 'play' ? before : reduce(before, claim);
    const cards = (seen.get(kind) ?? 0) + 1;
    seen.set(kind, cards);
    const times = Math.min(PLAY_OUTS.most, Math.ceil((PLAY_OUTS.share * (game + 1)) / cards));
    const endsAfter = (move: Move): GameState[] =>
      range(times).map((time) => playFrom(from, move, players, `${seed}-${time}`));
    const share = (ends: GameState[], isSo: (end: GameState) => unknown): number =>
      ends.filter(isSo).length / times;
    const hasWon = ({ placed }: GameState): boolean => placed[0] === HUMAN;
    const advised = endsAfter(expert);
    const isBluff = expert.type === 'play' && isCheat(expert);
    trials.push({
      kind,
      stated: cost,
      measured: share(advised, hasWon) - share(endsAfter(made), hasWon),
      called: isBluff ? share(advised, ({ turns }) => turns[turn - 1]?.call) : undefined,
    });
  }
  return trials;
}

function playFrom(
  state: GameState,
  move: Move,
  players: readonly Player[],
  text: string,
): GameState {
  const seed = parseSeed(text);
  const others = players.map((player, seat) => (seat === HUMAN ? null : player));
  return playOn({ seed, players }, act({ seed, players: others }, state, HUMAN, move));
}

export function meanOf(values: readonly number[]): { mean: number; error: number } {
  const mean = sum(values) / values.length;
  return { mean, error: Math.sqrt(sum(values.map((it) => (it - mean) ** 2))) / values.length };
}
