import { BadInput } from '../../shared/bad-input.ts';
import { at } from '../../shared/lists.ts';
import type { Game } from '../game.ts';
import type { MatchUp, Outcome } from '../match-up.ts';
import { COLOURS, type Colour, colourOf, nameColour } from '../sequence.ts';
import { countFrom, outcomesOf, type Position, startOf } from './count-decks.ts';
import { type Counter, chancesOf, type Odds, oddsOf, oddsOver } from './odds.ts';
import { FULL_PACK, type Supply } from './supply.ts';

// Odds in mid-game: over the orders of the cards that remain, with the tricks so far counted in.

export type Chances = Readonly<Record<Outcome, number>>;

/** Refuses colours that the supply could not have given. */
export function checkTurned(turned: readonly Colour[], { source, size }: Supply): void {
  if (source === 'coins') {
    if (turned.length <= size) return;
    throw new BadInput(`That is ${turned.length} tosses, and the game has only ${size}.`, 'turned');
  }
  for (const colour of COLOURS) {
    const count = turned.filter((each) => each === colour).length;
    if (count > size / 2) {
      throw new BadInput(
        `That is ${count} ${nameColour(colour)} cards, and a pack of ${size} has only ${size / 2}.`,
        'turned',
      );
    }
  }
}

/** The position before any card, and after each of these. */
export function positionsAlong(
  { user, computer, scoring }: MatchUp,
  turned: readonly Colour[],
  supply: Supply,
): Position[] {
  let { left, reds, lead, pile } = startOf(supply);
  const positions = [{ left, reds, lead, pile }];
  for (const colour of turned) {
    left--;
    if (colour === 'R' && supply.source === 'pack') reds--;
    pile += colour;
    const sign = Number(pile.endsWith(user)) - Number(pile.endsWith(computer));
    if (sign !== 0) {
      lead += sign * (scoring === 'cards' ? pile.length : 1);
      pile = '';
    }
    positions.push({ left, reds, lead, pile });
  }
  return positions;
}

/** `firstTrick` stays that of the whole game. */
export function oddsAfter(matchUp: MatchUp, turned: readonly Colour[], counter: Counter): Odds {
  const { supply } = counter;
  const whole = oddsOf(matchUp, counter);
  if (turned.length === 0) return whole;
  const position = positionsAlong(matchUp, turned, supply).slice(-1);
  return { ...whole, ...oddsOver(at(countFrom(matchUp, supply.source, position), 0)) };
}

/** The chances before any card, and after each. */
export function chancesThrough(game: Game): Chances[] {
  const positions = positionsAlong(game, game.deck.map(colourOf), FULL_PACK);
  return countFrom(game, 'pack', positions).map(
    (margins) => chancesOf(outcomesOf(margins)).probability,
  );
}

/** The card, from 1, that did most to bring the result about. */
export function turningCard(chances: readonly Chances[], outcome: Outcome): number {
  const gains = chances
    .slice(1)
    .map((after, index) => after[outcome] - at(chances, index)[outcome]);
  return gains.indexOf(Math.max(...gains)) + 1;
}
