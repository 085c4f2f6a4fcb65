import { BadInput } from '../../shared/bad-input.ts';
import { at } from '../../shared/lists.ts';
import type { Game } from '../game.ts';
import type { MatchUp, Outcome } from '../match-up.ts';
import { COLOURS, type Colour, colourOf, nameColour } from '../sequence.ts';
import { countFrom, type DealPosition, outcomesOf, startOf } from './count-decks.ts';
import { chancesOf, type Odds, type OddsCounter, oddsOf, oddsOver } from './odds.ts';
import { FULL_PACK, type Supply } from './supply.ts';

// Odds part of the way through a game count the orders of the remaining cards, and add the score so
// far.

export type Chances = Readonly<Record<Outcome, number>>;

/** Throws if more was turned, in all or of one colour, than the supply holds. */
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

/** The position before the first card, and after each card in `turned`. */
export function positionsAlong(
  { user, computer, scoring }: MatchUp,
  turned: readonly Colour[],
  supply: Supply,
): DealPosition[] {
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

/** The odds once `turned` has been dealt. `firstTrick` still describes the game from its start. */
export function oddsAfter(matchUp: MatchUp, turned: readonly Colour[], counter: OddsCounter): Odds {
  const { supply } = counter;
  const whole = oddsOf(matchUp, counter);
  if (turned.length === 0) return whole;
  const position = positionsAlong(matchUp, turned, supply).slice(-1);
  return { ...whole, ...oddsOver(at(countFrom(matchUp, supply.source, position), 0)) };
}

/** The chances before the first card, and after each card. */
export function chancesThrough(game: Game): Chances[] {
  const positions = positionsAlong(game, game.deck.map(colourOf), FULL_PACK);
  return countFrom(game, 'pack', positions).map(
    (margins) => chancesOf(outcomesOf(margins)).probability,
  );
}

/** The number, from 1, of the card that most raised the chance of the outcome. */
export function turningCard(chances: readonly Chances[], outcome: Outcome): number {
  const gains = chances
    .slice(1)
    .map((after, index) => after[outcome] - at(chances, index)[outcome]);
  return gains.indexOf(Math.max(...gains)) + 1;
}
