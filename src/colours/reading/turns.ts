import { type Card, PACK } from '../../cards/card.ts';
import { at, tally } from '../../shared/lists.ts';
import { type CardToken, cardsIn, countDistinct, type Token } from './tokens.ts';

// Stage 4 of read.ts: a program turns each card once, but may mention it again. It may list the
// pack first, give an example, reprint the pile, or repeat the three cards that matched.

export interface TurnedCards {
  /** The text without the extra mentions. */
  readonly tokens: readonly Token[];
  /** The cards in turning order. A repeat that is no mere mention is listed twice. */
  readonly cards: readonly CardToken[];
  /** The mentions of cards that had been turned already. */
  readonly echoes: readonly CardToken[];
}

const LONGEST_EXAMPLE = 6;
/** A list's labels come at least once for each rank. A trick's words come less often. */
const LABEL_REPEATS = 13;

export function turnsIn(tokens: readonly Token[]): TurnedCards {
  const cards = cardsIn(tokens);
  // With just 52, any repeat has taken another card's place.
  if (cards.length === PACK.length) return { tokens, cards, echoes: [] };
  if (cards.length < PACK.length) return withoutEchoes(tokens);
  if (isList(tokens, cards)) return withoutEchoes(tokens, { runs: false });

  let listed = 0;
  const packAt = (start: number): CardToken[] => cards.slice(start, start + PACK.length);
  const isListedAt = (start: number): boolean =>
    start + PACK.length < cards.length &&
    countDistinct(packAt(start)) === PACK.length &&
    isList(tokens, packAt(start));
  while (listed < 3 * PACK.length && isListedAt(listed)) listed += PACK.length;
  if (listed === 0) return withoutExample(tokens, cards);

  const game = withoutEchoes(without(tokens, cards.slice(0, listed)));
  return fillInFromList(game, packAt(listed - PACK.length)) ?? game;
}

function without(tokens: readonly Token[], dropped: readonly Token[]): Token[] {
  const set = new Set(dropped);
  return tokens.filter((token) => !set.has(token));
}

/** Whether nothing is said between these cards but their labels. */
function isList(tokens: readonly Token[], cards: readonly CardToken[]): boolean {
  const between = tokens.slice(
    tokens.indexOf(at(cards, 0)),
    tokens.indexOf(at(cards, cards.length - 1)),
  );
  const words = between.flatMap((token) =>
    token.kind === 'word' && /\p{L}/u.test(token.word) ? token.word : [],
  );
  return [...tally(words).values()].every((count) => count >= LABEL_REPEATS);
}

/** Drops a few cards at the start, if words follow them and the rest is a whole pack. */
function withoutExample(tokens: readonly Token[], cards: readonly CardToken[]): TurnedCards {
  const isWhole = (turns: TurnedCards): boolean =>
    turns.cards.length === PACK.length && countDistinct(turns.cards) === PACK.length;
  const all = withoutEchoes(tokens);
  for (let count = 1; count <= LONGEST_EXAMPLE && !isWhole(all); count++) {
    if (isList(tokens, cards.slice(count - 1, count + 1))) continue;
    const rest = withoutEchoes(without(tokens, cards.slice(0, count)));
    if (isWhole(rest) && at(cards, count).row > at(cards, count - 1).row + 1) return rest;
  }
  return all;
}

/** Drops mentions that repeat the latest card, or with `runs` any run of earlier cards. */
function withoutEchoes(tokens: readonly Token[], { runs } = { runs: true }): TurnedCards {
  const mentions = cardsIn(tokens);
  const places = new Map<Card, number>();
  const earlier = mentions.map(({ card }) => {
    const place = places.get(card);
    if (place === undefined) places.set(card, places.size);
    return place;
  });
  let turned = 0;
  const echoes = mentions.filter((_, index) => {
    const place = earlier[index];
    if (place === undefined) turned++;
    if (place === undefined) return false;
    const isInRun = [earlier[index - 1], earlier[index + 1]].some(
      (other) => other !== undefined && Math.abs(other - place) === 1,
    );
    return place === turned - 1 || (runs && isInRun);
  });
  const doubled = doubledIn(tokens);
  const kept = areMentions(tokens, echoes) ? echoes.filter((echo) => !doubled.has(echo)) : [];
  const rest = without(tokens, kept);
  return { tokens: rest, cards: cardsIn(rest), echoes: kept };
}

/** A card right beside itself was dealt twice, unless the program prints many that way. */
function doubledIn(tokens: readonly Token[]): Set<Token> {
  const doubled = tokens.filter((token, index) => {
    const before = tokens[index - 1];
    return (
      token.kind === 'card' &&
      before?.kind === 'card' &&
      before.card === token.card &&
      before.row === token.row
    );
  });
  return new Set(countDistinct(doubled) > 1 ? [] : doubled);
}

/**
 * Whether the repeated cards are the program's way of printing. With only one or two they are taken
 * as duplicates, unless they are named as left over.
 */
function areMentions(tokens: readonly Token[], echoes: readonly CardToken[]): boolean {
  const [only] = echoes;
  if (!only || echoes.length > 2) return true;
  const isLast = echoes.at(-1) === tokens.findLast(({ kind }) => kind === 'card');
  const before = tokens.slice(0, tokens.indexOf(only)).slice(-3);
  const afterCard = before.slice(before.findLastIndex(({ kind }) => kind === 'card') + 1);
  return isLast && afterCard.some(({ text }) => /\p{L}/u.test(text));
}

/** Fills in cards from the listed pack, for a game that mentions only some of them again. */
function fillInFromList(game: TurnedCards, list: readonly CardToken[]): TurnedCards | undefined {
  const places = game.cards.map(({ card }) => list.findIndex((each) => each.card === card));
  const isInOrder = places.every((place, index) => place > (places[index - 1] ?? -1));
  const skipped = (places.at(-1) ?? 0) + 1 - places.length;
  // A game that skips exactly one card has probably lost it, so that is not filled in.
  if (!isInOrder || skipped === 1 || places.length === PACK.length) return undefined;
  let next = 0;
  const tokens = game.tokens.flatMap((token): Token[] => {
    if (token.kind === 'word') return [token];
    const upTo = list.slice((places[next - 1] ?? -1) + 1, at(places, next++) + 1);
    return upTo.map((card) => ({ ...card, line: token.line, row: token.row }));
  });
  const named = cardsIn(tokens);
  return { tokens, cards: [...named, ...list.slice(named.length)], echoes: game.echoes };
}
