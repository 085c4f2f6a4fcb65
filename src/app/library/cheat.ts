import * as v from 'valibot';
import { parseSeed } from '../../cards/seed.ts';
import { seededStream } from '../../cards/stream.ts';
import {
  readBotMove,
  readMatchTerms,
  TableRequest,
  toTableTerms,
} from '../../cheat/api/match-requests.ts';
import { toRules } from '../../cheat/api/requests.ts';
import type { LinkedGame } from '../../cheat/link/choices.ts';
import { parseReplayCode, replayPathOf } from '../../cheat/link/code.ts';
import { moveBy } from '../../cheat/match/as-bot.ts';
import {
  awaitedSeat,
  type BotGame,
  finishedGame,
  makeBotMove,
  startGame,
} from '../../cheat/match/bot-game.ts';
import { botViewOf } from '../../cheat/match/bot-view.ts';
import { type Bot, describeMoment, playMatch } from '../../cheat/match/match.ts';
import { PLAYERS } from '../../cheat/players/levels.ts';
import { AppError } from '../../shared/app-error.ts';
import { BadInput, inField } from '../../shared/bad-input.ts';
import { readFields, wholeField } from '../../shared/http/fields.ts';
import { splitLink } from '../../shared/links.ts';
import { at } from '../../shared/lists.ts';
import { parseWhole } from '../../shared/text.ts';
import { quote } from '../../shared/words.ts';
import type {
  DealInput,
  Game,
  Level,
  MatchInput,
  MatchResult,
  Move,
  Player,
  Random,
  View,
} from './cheat-types.ts';
import { entriesOf } from './entries.ts';

// Every export here is public. tests/app/cheat-library.test.ts holds the list.

export { BadInput } from '../../shared/bad-input.ts';
export type { Game, Move, Player, View } from './cheat-types.ts';

const MOVE_EXAMPLE = '{ type: "pass" }';

const DealRequest = v.strictObject({
  ...TableRequest.entries,
  seat: v.optional(wholeField('The first seat that you play.', 0)),
  players: v.optional(wholeField('How many seats you play.', 1, 10)),
});

/** A game that was read keeps its link's own form, which may be a person's and not a bot's. */
type Truth = BotGame & { readonly linked?: LinkedGame };

/** The truth behind each `Game`, which is kept out of reach so that it is no promise. */
const truths = new WeakMap<Game, Truth>();

/**
 * Deals a game, and plays the level's seats until one of yours must move.
 * @example viewOf(deal({ seed: 'hello', against: 'easy' })).hand[0] // '3H'
 */
export function deal(input: DealInput = {}): Game {
  const entries = entriesOf(input, '{ seed: "hello" }');
  const { seat = 0, players: bots = 1, ...fields } = readFields(DealRequest, entries);
  const { seed, against: level, rules } = toTableTerms(fields, bots);
  return publish(startGame({ level, seed, seat: readSeat(seat, rules), bots }, rules));
}

/** What a seat may know. By default that is the seat to move, or at the end your first. */
export function viewOf(game: Game, seat?: number): View {
  const truth = truthOf(game);
  return copyOf(botViewOf(truth, readSeat(seat ?? game.toMove ?? game.seat, game.rules)));
}

/**
 * Moves for the seat `game.toMove`, and plays on until one of yours must move again.
 * @throws {BadInput} with the rule that the move breaks.
 */
export function makeMove(game: Game, move: Move): Game {
  const truth = truthOf(game);
  const { step } = at(truth.progress, game.toMove ?? game.seat);
  return publish(
    refusing(() => makeBotMove(truth, readBotMove(entriesOf(move, MOVE_EXAMPLE), step))),
  );
}

/** The site's computer players. Without `randomBelow`, each always answers a view the same way. */
export const levels: Readonly<Record<Level, (view: View, randomBelow?: Random) => Move>> = {
  easy: (view, randomBelow) => moveAs('easy', view, randomBelow),
  normal: (view, randomBelow) => moveAs('normal', view, randomBelow),
  hard: (view, randomBelow) => moveAs('hard', view, randomBelow),
  expert: (view, randomBelow) => moveAs('expert', view, randomBelow),
};

/**
 * Plays one player or several, as `same-deal match` does, and gives its JSON.
 * @example (await match(levels.hard, { against: 'easy', games: 200 })).share // about 0.88
 * @throws {BadInput} if a player breaks a rule, or throws the error that is then the `cause`.
 */
export async function match(
  players: Player | readonly Player[],
  input: MatchInput = {},
): Promise<MatchResult> {
  const all = [players].flat();
  if (all.length === 0 || all.some((player) => typeof player !== 'function')) {
    throw new BadInput('Give a function from a view to a move, or a list of them.', 'players');
  }
  const terms = readMatchTerms(entriesOf(input, '{ games: 1000 }'), all.length);
  return playMatch(
    all.map((player) => botOf(player, terms.seed)),
    terms,
  );
}

/** The path of a finished game's replay, or `null` if the game is too long for a link. */
export function writeLink(game: Game): string | null {
  const truth = truthOf(game);
  if (game.toMove !== null) throw new BadInput('The game is not over, so it has no replay.');
  return replayPathOf(truth.linked ?? truth);
}

/** The finished game in a replay's link, or in its path. It needs no network. */
export function readLink(link: string): Game {
  const { path } = splitLink(String(link).replace(/[?#].*/s, ''));
  const code = /\/cheat\/replay\/(v.*)/s.exec(path)?.[1];
  if (!code) {
    throw new BadInput(
      `${quote(link)} is not a link that holds a game. Give one with /cheat/replay/v1- in it.`,
    );
  }
  const linked = refusing(() => parseReplayCode(code));
  return publish({ ...finishedGame(linked), linked });
}

function publish(truth: Truth): Game {
  const { seed, level: against, seat, state } = truth;
  const rules = Object.freeze({ ...state.rules });
  const game = Object.freeze({ seed, against, rules, seat, toMove: awaitedSeat(truth) ?? null });
  truths.set(game, truth);
  return game;
}

function truthOf(game: Game): Truth {
  const truth = truths.get(game);
  if (truth) return truth;
  throw new BadInput('Give a game from deal, makeMove or readLink, and not a copy of one.', 'game');
}

function readSeat(seat: number, { seats }: Game['rules']): number {
  return inField('seat', () => parseWhole(String(seat), 0, seats - 1));
}

/** A stream trusts its caller, and would draw for ever below a number that is not one. */
function readBound(n: number): number {
  if (Number.isInteger(n) && n >= 1 && n < 2 ** 32) return n;
  throw new BadInput(`randomBelow takes a whole number from 1 to 2³² − 1, and not ${quote(n)}.`);
}

/** A view shares these with the game, which a caller who sorted or popped one would change. */
function copyOf(view: View): View {
  const { rules, hand, ranks } = view;
  const events = view.events.map((event) => {
    const { cards, call } = event;
    if (!cards) return event;
    const taken = call?.taken ? [...call.taken] : null;
    return { ...event, cards: [...cards], call: call && { ...call, taken } };
  });
  return { ...view, rules: { ...rules }, hand: [...hand], ranks: [...ranks], events };
}

/** The API has several kinds of refusal, and the library has one. */
function refusing<T>(work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (error instanceof BadInput || !(error instanceof AppError)) throw error;
    throw new BadInput(error.message, error.details.field);
  }
}

function moveAs(level: Level, view: View, randomBelow?: Random): Move {
  if (!view?.awaiting || !Array.isArray(view.events)) {
    throw new BadInput('Give a whole view that awaits a move.', 'view');
  }
  toRules(view.rules, level);
  const random = randomBelow ?? seededStream(parseSeed(`${view.turns}`), view.hand.join());
  return moveBy(PLAYERS[level], view, random);
}

function botOf(player: Player, seed: string): Bot {
  return {
    async move(view, moment, make, randomBelow) {
      let move: Move | undefined;
      try {
        move = await player(copyOf(view), (n) => randomBelow(readBound(n)));
        return make(readBotMove(entriesOf(move, MOVE_EXAMPLE), view.step));
      } catch (cause) {
        const lines = [
          `Player ${moment.bot + 1} stopped the match ${describeMoment(moment)}.`,
          cause instanceof AppError ? cause.message : `It threw ${cause}`,
          ...(cause instanceof AppError && move ? [`It gave: ${JSON.stringify(move)}`] : []),
          `To play that game alone, add ${JSON.stringify({ seed, only: moment.game })}.`,
        ];
        throw Object.assign(new BadInput(lines.join('\n'), 'players'), { cause });
      }
    },
  };
}
