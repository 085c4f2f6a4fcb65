import * as v from 'valibot';
import { parseRank, RANKS } from '../../cards/card.ts';
import { parseCards } from '../../cards/deck.ts';
import { parseSeed, SEED_LIMIT } from '../../cards/seed.ts';
import { BadInput } from '../../shared/bad-input.ts';
import {
  choiceField,
  digitsField,
  listField,
  missing,
  textField,
  wholeField,
  withPrompt,
} from '../../shared/http/fields.ts';
import { splitLink } from '../../shared/links.ts';
import { at } from '../../shared/lists.ts';
import { parseWhole } from '../../shared/text.ts';
import { listOf, quote } from '../../shared/words.ts';
import type { Move } from '../dealer.ts';
import { CHOICES, RULES_V1, type Rules } from '../house-rules.ts';
import { LEARNT, LEVELS, type Level, levelsFor, unlearntIn } from '../levels.ts';
import { NAME_LIMIT, parseName } from '../names.ts';
import { CACHED_SCORES_SECONDS, SORTS } from '../score.ts';
import { TOKEN } from '../store/games.ts';

export const level = v.optional(choiceField('easy, normal (the default), hard or expert.', LEVELS));

/** A field that takes one of a run of numbers. */
function countField<Count extends number>(
  description: string,
  counts: readonly Count[],
): v.GenericSchema<unknown, Count> {
  const fewest = at(counts, 0);
  const read = (text: string): Count =>
    at(counts, parseWhole(text, fewest, Math.max(...counts)) - fewest);
  return digitsField(description, read, { type: 'integer', enum: counts });
}

function ruleField<Word extends string>(
  words: readonly Word[],
  usual: Word,
): v.GenericSchema<unknown, Word> {
  const named = words.map((word) => (word === usual ? `${word} (the default)` : word));
  return choiceField(`${listOf(named, 'or')}.`, words);
}

export const HouseRules = v.strictObject({
  seats: v.optional(
    countField(
      `${Math.min(...CHOICES.seats)} to ${Math.max(...CHOICES.seats)}, and ${RULES_V1.seats} by default. Only a solo game under the default rules is ranked.`,
      CHOICES.seats,
    ),
  ),
  packs: v.optional(
    countField(
      `${listOf(CHOICES.packs.map(String), 'or')}, and ${RULES_V1.packs} by default.`,
      CHOICES.packs,
    ),
  ),
  claims: v.optional(ruleField(CHOICES.claims, RULES_V1.claims)),
  ends: v.optional(ruleField(CHOICES.ends, RULES_V1.ends)),
});

export const NewGameRequest = v.strictObject({
  level,
  seed: v.optional(
    digitsField(
      `Up to ${SEED_LIMIT} characters. A chosen seed makes the game unranked.`,
      parseSeed,
    ),
  ),
  ...HouseRules.entries,
});

export const MoveRequest = v.strictObject({
  step: wholeField('The step of the view that this move answers.', 0),
  type: choiceField('The move: play, skip, call or pass.', ['play', 'skip', 'call', 'pass']),
  rank: v.optional(
    digitsField('The rank that a play claims, such as "7" or "Q".', parseRank, {
      type: 'string',
      enum: RANKS,
    }),
  ),
  cards: v.optional(
    listField(
      'The cards that a play lays, up to four for each pack, such as ["7H", "2C"].',
      parseCards,
    ),
  ),
});

export const ScoreRequest = v.strictObject({
  name: withPrompt(
    'Type a name.',
    digitsField(`A name of 1 to ${NAME_LIMIT} characters.`, parseName),
  ),
});

export const ScoresRequest = v.strictObject({
  sort: v.optional(choiceField('turns (the default), cheats or largestCheat.', SORTS)),
  level,
  name: v.optional(
    textField('Part of a name, in any letter case, with or without accents.', (text) =>
      text.trim(),
    ),
  ),
  replay: v.optional(
    textField(
      'A replay’s link or address. It gives that game’s row alone, if it has one.',
      parseAddress,
    ),
  ),
  limit: v.optional(wholeField('Rows to give: 1 to 100, and 20 by default.', 1, 100)),
  offset: v.optional(wholeField('Rows to skip.', 0)),
  freshness: v.optional(
    choiceField(
      `live (the default), or recent for a copy up to ${CACHED_SCORES_SECONDS} seconds old.`,
      ['live', 'recent'],
    ),
  ),
});

function parseAddress(text: string): string {
  const address =
    splitLink(text.replace(/[?#].*/, ''))
      .path.split('/')
      .at(-1)
      ?.trim() ?? '';
  if (TOKEN.test(address)) return address;
  throw new BadInput(`${quote(text)} is not a replay. Give its link, or the 32 digits at its end.`);
}

/** The rules asked for, which the level must be able to play. */
export function toRules(
  fields: v.InferOutput<typeof HouseRules>,
  level: Level,
  usual = RULES_V1,
): Rules {
  const {
    seats = usual.seats,
    packs = usual.packs,
    claims = usual.claims,
    ends = usual.ends,
  } = fields;
  const rules = { seats, packs, claims, ends };
  const name = unlearntIn(rules);
  if (!name || levelsFor(rules).includes(level)) return rules;
  throw new BadInput(
    `The expert was trained with "${name}" of ${listOf(LEARNT[name].map(String), 'or')}, so it cannot play ${rules[name]}. Choose ${listOf(levelsFor(rules), 'or')}, or change "${name}".`,
    'level',
  );
}

export function toMove({
  type,
  rank,
  cards,
}: Omit<v.InferOutput<typeof MoveRequest>, 'step'>): Move {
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
