import * as v from 'valibot';
import { parseRank } from '../../cards/card.ts';
import { parseCards } from '../../cards/deck.ts';
import { parseSeed, SEED_LIMIT } from '../../cards/seed.ts';
import type { Move } from '../../cheat/game.ts';
import { LEVELS } from '../../cheat/levels.ts';
import { NAME_LIMIT, parseName, SORTS } from '../../cheat/score.ts';
import { BadInput } from '../../util/bad-input.ts';
import { parseKeyword, parseWhole } from '../../util/text.ts';
import { digitsField, listField, missing, textField } from '../http/fields.ts';

const whole =
  (min: number, max = Number.MAX_SAFE_INTEGER) =>
  (text: string): number =>
    parseWhole(text, min, max);

const level = v.optional(
  textField('easy, normal (the default) or hard.', (text) => parseKeyword(text, LEVELS)),
);

export const NewGameRequest = v.strictObject({
  level,
  seed: v.optional(
    digitsField(
      `Up to ${SEED_LIMIT} characters. A chosen seed makes the game unranked.`,
      parseSeed,
    ),
  ),
});

export const MoveRequest = v.strictObject({
  step: digitsField('The step of the view that this move answers.', whole(0)),
  type: textField('The move: play, call or pass.', (text) =>
    parseKeyword(text, ['play', 'call', 'pass']),
  ),
  rank: v.optional(digitsField('The rank that a play claims, such as "7" or "Q".', parseRank)),
  cards: v.optional(
    listField('The 1 to 4 cards that a play lays, such as ["7H", "2C"].', parseCards),
  ),
});

export const ScoreRequest = v.strictObject({
  name: digitsField(`A name of 1 to ${NAME_LIMIT} characters.`, parseName),
});

export const ScoresRequest = v.strictObject({
  sort: v.optional(
    textField('turns (the default), cheats or largestCheat.', (text) => parseKeyword(text, SORTS)),
  ),
  level,
  name: v.optional(
    textField('Part of a name, in any letter case, with or without accents.', (text) =>
      text.trim(),
    ),
  ),
  limit: v.optional(digitsField('Rows to give: 1 to 100, and 20 by default.', whole(1, 100))),
  offset: v.optional(digitsField('Rows to skip.', whole(0))),
});

export function toMove({ type, rank, cards }: v.InferOutput<typeof MoveRequest>): Move {
  if (type !== 'play') {
    const stray = rank ? 'rank' : cards?.length ? 'cards' : undefined;
    if (stray)
      throw new BadInput(`A ${type} takes no "${stray}". Leave it out, or send "play".`, stray);
    return { type };
  }
  if (!rank) throw missing('rank', MoveRequest.entries.rank);
  if (!cards) throw missing('cards', MoveRequest.entries.cards);
  return { type, rank, cards };
}
