import { PACK } from '../../cards/card.ts';
import { at, commonest, tally } from '../../shared/lists.ts';
import { type CardToken, cardsIn, countDistinct, type Token, type Word } from './tokens.ts';
import type { Vocabulary } from './vocabulary.ts';

// Stage 3 of read.ts: "as", "ah" and "class 7C" look like cards, and only their context shows that
// they are words.

/** A run of this many cards side by side is taken as cards, whatever words are round it. */
const SURE_RUN = 3;
/** A word that comes this often labels the cards, as "drew" may on every line. */
const LABEL_REPEATS = 8;
const LABELS = new Set(['deck', 'pack', 'shuffled', 'order', 'dealt', 'array']);
const EVERYDAY = /^([Aa][shd]|[Hh]a|[CcHh]ast)$/;

type ProseTest = (token: Token | undefined) => boolean;

/** Whether a word has letters and is neither in the vocabulary nor a label such as "deck". */
export function isUnknown({ word }: Word, { meaningOf }: Vocabulary): boolean {
  const { side, sense, colours } = meaningOf(word);
  return !(side || sense || colours || LABELS.has(word)) && /\p{L}/u.test(word);
}

export function proseTest(tokens: readonly Token[], vocabulary: Vocabulary): ProseTest {
  const words = tokens.filter((token) => token.kind === 'word');
  const repeats = tally(words.map(({ word }) => word));
  return (token) =>
    token?.kind === 'word' &&
    (repeats.get(token.word) ?? 0) < LABEL_REPEATS &&
    (isUnknown(token, vocabulary) || !!vocabulary.meaningOf(token.word).side);
}

/**
 * Turns tokens that only look like cards into words. In doubt the card is kept: an extra card is
 * reported as a repeat, while a dropped one might go unnoticed.
 */
export function demoteLookAlikes(tokens: readonly Token[], vocabulary: Vocabulary): Token[] {
  const cards = cardsIn(tokens);
  const inProse = cardsInProse(tokens, proseTest(tokens, vocabulary));
  const sure = cards.filter((card) => !inProse.has(card));
  const style = commonest((sure.length > 0 ? sure : cards).map((card) => card.style));
  const isWhole = countDistinct(cards.filter((card) => card.style === style)) === PACK.length;
  const first = tokens.indexOf(sure[0] as Token);
  const label = wordBefore(tokens, first);

  function isLookAlike(card: CardToken, index: number): boolean {
    const before = wordBefore(tokens, index);
    // A title comes before the pack, and anything after it must at least be spelled like the pack.
    const isTitle = inProse.has(card) && index < first && (!label || before !== label);
    if (isTitle || before === 'seed') return true;
    const isAmongWords = isWhole
      ? card.style === 'spaced' || EVERYDAY.test(card.text) || touchesWord(tokens, index)
      : isEveryday(tokens, index);
    return card.style !== style && (inProse.has(card) || isAmongWords);
  }
  return demoteRepeatedWords(
    tokens.map((token, index) =>
      token.kind === 'card' && isLookAlike(token, index) ? asWord(token) : token,
    ),
  );
}

export function asWord({ text, line, row }: Token): Word {
  return { kind: 'word', text, word: text.toLowerCase(), line, row };
}

/** The word before a card on its row, past a number and a colon: "turn" in `Turn 1: QD`. */
function wordBefore(tokens: readonly Token[], index: number): string | undefined {
  const before = tokens
    .slice(Math.max(0, index - 3), Math.max(0, index))
    .findLast((token) => token.kind === 'card' || /\p{L}/u.test(token.word));
  return before?.kind === 'word' && before.row === tokens[index]?.row ? before.word : undefined;
}

/** In a lower-case pack, "as" may be a word or an ace. It is a word if the ace is also there. */
function demoteRepeatedWords(tokens: Token[]): Token[] {
  const cards = cardsIn(tokens);
  if (cards.length % PACK.length === 0) return tokens;
  const standsAlone = (index: number): boolean =>
    [tokens[index - 1], tokens[index + 1]].every(
      (token) => token?.kind === 'word' || token?.row !== tokens[index]?.row,
    );
  const wordLike = new Set(
    tokens.filter(
      (token, index) => isEveryday(tokens, index) && (token === cards[0] || standsAlone(index)),
    ),
  );
  const elsewhere = new Set(cards.filter((token) => !wordLike.has(token)).map(({ card }) => card));
  return tokens.map((token) =>
    token.kind === 'card' && wordLike.has(token) && elsewhere.has(token.card)
      ? asWord(token)
      : token,
  );
}

function isEveryday(tokens: readonly Token[], index: number): boolean {
  const token = at(tokens, index);
  return token.kind === 'card' && EVERYDAY.test(token.text) && touchesWord(tokens, index);
}

function touchesWord(tokens: readonly Token[], index: number): boolean {
  const { row } = at(tokens, index);
  return [tokens[index - 1], tokens[index + 1]].some(
    (token) => token?.kind === 'word' && token.row === row && /\p{L}/u.test(token.word),
  );
}

/** The cards of short runs on lines that also hold prose. */
function cardsInProse(tokens: readonly Token[], isProse: ProseTest): Set<CardToken> {
  const proseRows = new Set(tokens.filter(isProse).map((word) => word.row));
  return new Set(
    runsOf(tokens, isProse)
      .filter((run) => run.length < SURE_RUN && proseRows.has(at(run, 0).row))
      .flat(),
  );
}

/**
 * Groups the cards on a line that have no prose between them. A colon after a card ends a group.
 */
function runsOf(tokens: readonly Token[], isProse: ProseTest): CardToken[][] {
  const runs: CardToken[][] = [];
  let run: CardToken[] | undefined;
  for (const [index, token] of tokens.entries()) {
    if (run && at(run, 0).row !== token.row) run = undefined;
    if (token.kind === 'card') {
      if (!run) runs.push([]);
      run = at(runs, runs.length - 1);
      run.push(token);
    } else if (isProse(token) || (token.word === ':' && tokens[index - 1]?.kind === 'card')) {
      run = undefined;
    }
  }
  return runs;
}
