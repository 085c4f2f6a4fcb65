import { PACK } from '../../cards/card.ts';
import { shorten } from '../../shared/words.ts';
import { fillInCards } from './colours-alone.ts';
import { demoteLookAlikes } from './prose.ts';
import { cardsIn, type TextPosition, tokenise } from './tokens.ts';
import { type TurnedCards, turnsIn } from './turns.ts';
import { unwrap } from './unwrap.ts';
import { type Vocabulary, vocabularyOf } from './vocabulary.ts';

/** A text split into its cards, in turning order, and the words between them. */
export interface Printout extends TurnedCards {
  /** The text as a person would see it. */
  readonly rows: readonly string[];
  readonly vocabulary: Vocabulary;
  /** True if the text gave only colours, and cards were made up for them. */
  readonly isFilledIn: boolean;
  readonly garbledBy: string | undefined;
}

/** A piece of the text, with its position. */
export interface Quote extends TextPosition {
  readonly text: string;
}

const LONGEST_QUOTE = 160;

export function parsePrintout(source: string): Printout {
  const { text, garbledBy } = unwrap(source);
  const { tokens, language } = tokenise(text);
  const vocabulary = vocabularyOf(language);
  const common = { rows: text.split(/[\n\v]/), vocabulary, garbledBy };
  const asCards = demoteLookAlikes(tokens, vocabulary);
  // Colours are read as the pack only if there are few cards, since a pack of cards may be listed
  // with each one's colour beside it.
  const asColours =
    cardsIn(asCards).length < PACK.length / 4 ? fillInCards(tokens, vocabulary) : [];
  const cards = cardsIn(asColours);
  return cards.length > PACK.length / 2
    ? { ...common, isFilledIn: true, tokens: asColours, cards, echoes: [] }
    : { ...common, isFilledIn: false, ...turnsIn(asCards) };
}

/** The whole row of a quote, or only the quote if the row is too long to show. */
export function quoteAt({ rows }: Pick<Printout, 'rows'>, { row, text }: Quote): string {
  const whole = rows[row - 1] ?? '';
  const shown = whole.length > 10 * LONGEST_QUOTE ? whole : whole.replace(/\s+/g, ' ').trim();
  return shown.length > LONGEST_QUOTE ? shorten(text, LONGEST_QUOTE) : shown;
}
