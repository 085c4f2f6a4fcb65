import { commonest } from '../../shared/lists.ts';
import type { Side } from '../match-up.ts';
import { SIDES } from '../match-up.ts';
import type { Colour } from '../sequence.ts';
import {
  ENGLISH,
  LANGUAGES,
  type LanguageWords,
  SENSES,
  type Sense,
  UNIVERSAL,
} from './languages.ts';

/** What a word means. It may have several parts: "ganaste" names a side and says that it won. */
export interface Meaning {
  readonly side?: Side;
  readonly sense?: Sense;
  readonly value?: number;
  /** As letters: `R` for "red", and `RBR` for "rbr". */
  readonly colours?: string;
}

/** The words for red and black, as learned from a program's games. */
export type ColourWords = readonly [red: string, black: string];

export interface Vocabulary {
  readonly language: LanguageWords;
  meaningOf(word: string): Meaning;
}

type DictionaryEntry = readonly [word: string, meaning: Meaning];

const NUMBER_WORDS = [
  'zero one two three four five six seven eight nine ten eleven twelve',
  'zeroth first second third fourth fifth',
].flatMap((list) => list.split(' ').map((word, value): DictionaryEntry => [word, { value }]));
const LONGEST_STEM = 12;

/** Removes accents, since people often leave them off. */
export function withoutAccents(word: string): string {
  return /^[ -~]*$/.test(word) ? word : word.normalize('NFD').replace(/\p{M}/gu, '');
}

const wordsIn = (list = ''): string[] => withoutAccents(list).split(/[ /]/).filter(Boolean);

/** The spellings of each meaning in a list such as `ace jack/knave`. */
export const spellingsIn = (list: string): string[][] => list.split(' ').map(wordsIn);

/** The entries that could match a word: the word itself, and each of its stems. */
function entriesFor(word: string): string[] {
  const stems = [];
  for (let length = Math.min(word.length, LONGEST_STEM); length >= 3; length--) {
    stems.push(`${word.slice(0, length)}*`);
  }
  return [word.replace(/'s$/, ''), word, ...stems];
}

let index: Map<string, LanguageWords[]> | undefined;

/** The language that knows the most of these words. English starts two words ahead. */
export function languageOf(words: Iterable<string>): LanguageWords {
  index ??= indexLanguages();
  const languagesOf = (word: string): LanguageWords[] => [
    ...new Set(entriesFor(withoutAccents(word)).flatMap((it) => index?.get(it) ?? [])),
  ];
  const votes = [...new Set(words)].filter((word) => !/^[a-z\d]$/.test(word)).flatMap(languagesOf);
  return commonest([ENGLISH, ENGLISH, ...votes]) ?? ENGLISH;
}

function indexLanguages(): Map<string, LanguageWords[]> {
  const found = new Map<string, LanguageWords[]>();
  for (const language of LANGUAGES) {
    for (const entry of Object.values(language).flatMap((list) => wordsIn(list))) {
      found.set(entry, [...(found.get(entry) ?? []), language]);
    }
  }
  return found;
}

const dictionaries = new Map<LanguageWords, Map<string, Meaning>>();

function dictionaryOf(language: LanguageWords): Map<string, Meaning> {
  const dictionary = dictionaries.get(language) ?? new Map<string, Meaning>();
  if (dictionary.size > 0) return dictionary;
  const numbers = language === ENGLISH ? NUMBER_WORDS : [];
  for (const [word, meaning] of [...meaningsIn(UNIVERSAL), ...meaningsIn(language), ...numbers]) {
    dictionary.set(word, { ...dictionary.get(word), ...meaning });
  }
  dictionaries.set(language, dictionary);
  return dictionary;
}

function meaningsIn(language: LanguageWords): DictionaryEntry[] {
  const each = (list: string | undefined, meaning: Meaning): DictionaryEntry[] =>
    wordsIn(list).map((word) => [word, meaning]);
  return [
    ...SIDES.flatMap((side) => each(language[side], { side })),
    ...SENSES.flatMap((sense) => each(language[sense], { sense })),
  ];
}

export function vocabularyOf(language: LanguageWords, learned?: ColourWords): Vocabulary {
  const dictionary = dictionaryOf(language);
  const colourLists = [UNIVERSAL.colours, language.colours, learned?.join(' ') ?? ''];
  const coloursIn = colourReader(colourLists.map(spellingsIn));
  const remembered = new Map<string, Meaning>();

  function lookUp(word: string): Meaning {
    const colours = coloursIn(word);
    if (colours) return { colours };
    if (/^\d{1,4}(st|nd|rd|th)?$/.test(word)) return { value: Number.parseInt(word, 10) };
    return Object.assign({}, ...entriesFor(word).map((entry) => dictionary.get(entry)));
  }

  function meaningOf(word: string): Meaning {
    const meaning = remembered.get(word) ?? lookUp(withoutAccents(word));
    remembered.set(word, meaning);
    return meaning;
  }
  return { language, meaningOf };
}

/** Reads a word that is nothing but colours, such as `red`, `rbr` or `rotschwarzrot`. */
function colourReader(lists: readonly string[][][]): (word: string) => string | undefined {
  const colours = new Map<string, Colour>(
    lists.flatMap(([reds = [], blacks = []]) => [
      ...reds.map((word) => [word, 'R'] as const),
      ...blacks.map((word) => [word, 'B'] as const),
    ]),
  );
  const longestFirst = [...colours.keys()].sort((a, b) => b.length - a.length);
  return (word) => {
    let letters = '';
    for (let place = 0; place < word.length; ) {
      const spelling = longestFirst.find((each) => word.startsWith(each, place));
      if (!spelling) return undefined;
      letters += colours.get(spelling);
      place += spelling.length;
    }
    return letters || undefined;
  };
}

/** The listed words of Chinese and Japanese, which put no spaces between them. */
export const UNSPACED_WORDS: readonly string[] = LANGUAGES.flatMap((language) =>
  Object.values(language).flatMap((list) => list.match(/[\u3040-\u30FF\u4E00-\u9FFF]{2,}/g) ?? []),
);
