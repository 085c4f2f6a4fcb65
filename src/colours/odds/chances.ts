import { BadInput } from '../../util/bad-input.ts';
import { at } from '../../util/lists.ts';
import type { Game } from '../game.ts';
import type { MatchUp, Outcome } from '../match-up.ts';
import { type Colour, colourOf, nameColour, parseColours } from '../sequence.ts';
import { countFrom, outcomesOf, type Position } from './count-decks.ts';
import { chancesOf, type Odds, oddsOf, oddsOver } from './odds.ts';

// Odds in mid-game: over the orders of the cards that remain, with the tricks so far counted in.

export type Chances = Readonly<Record<Outcome, number>>;

const HALF_PACK = 26;

/** The colours turned so far. */
export function parseTurned(text: string): Colour[] {
  const turned = parseColours(text);
  for (const colour of ['R', 'B'] as const) {
    const count = turned.filter((each) => each === colour).length;
    if (count > HALF_PACK) {
      throw new BadInput(
        `That is ${count} ${nameColour(colour)} cards, and a pack has only ${HALF_PACK}.`,
      );
    }
  }
  return turned;
}

/** The position before any card, and after each of these. */
export function positionsAlong(
  { user, computer, scoring }: MatchUp,
  turned: readonly Colour[],
  half = HALF_PACK,
): Position[] {
  let [reds, blacks, lead, pile] = [half, half, 0, ''];
  const positions = [{ reds, blacks, lead, pile }];
  for (const colour of turned) {
    if (colour === 'R') reds--;
    else blacks--;
    pile += colour;
    const sign = Number(pile.endsWith(user)) - Number(pile.endsWith(computer));
    if (sign !== 0) {
      lead += sign * (scoring === 'cards' ? pile.length : 1);
      pile = '';
    }
    positions.push({ reds, blacks, lead, pile });
  }
  return positions;
}

/** `firstTrick` and `coins` stay those of the whole pack. */
export function oddsAfter(matchUp: MatchUp, turned: readonly Colour[]): Odds {
  if (turned.length === 0) return oddsOf(matchUp);
  const margins = at(countFrom(matchUp, positionsAlong(matchUp, turned).slice(-1)), 0);
  return { ...oddsOf(matchUp), ...oddsOver(margins) };
}

/** The chances before any card, and after each. */
export function chancesThrough(game: Game): Chances[] {
  const positions = positionsAlong(game, game.deck.map(colourOf));
  return countFrom(game, positions).map((margins) => chancesOf(outcomesOf(margins)).probability);
}

/** The card, from 1, that did most to bring the result about. */
export function turningCard(chances: readonly Chances[], outcome: Outcome): number {
  const gains = chances
    .slice(1)
    .map((after, index) => after[outcome] - at(chances, index)[outcome]);
  return gains.indexOf(Math.max(...gains)) + 1;
}
