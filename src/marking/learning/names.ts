import { bySide, SIDES, type Side } from '../../colours/match-up.ts';
import type { Phrase, Term } from '../../colours/reading/phrases.ts';
import { withoutAccents } from '../../colours/reading/vocabulary.ts';

// Learns the sides' names in any language. A name comes with only one side's pick, and again with
// only one side's tricks.

export type BySide<T> = Readonly<Record<Side, T>>;
export type SideNames = ReadonlyMap<string, Side>;

/** Whether two words share a stem, as "you" and "your" do. */
function sharesStem(a: string, b: string): boolean {
  const stem = Math.min(a.length, b.length, 5);
  return a === b || (stem >= 3 && a.slice(0, stem) === b.slice(0, stem));
}

/** The words that one side's terms have and the other's lack. */
export function ownWords(terms: BySide<readonly Term[]>): BySide<string[]> {
  const isWord = ({ word, value, colours }: Term): boolean =>
    value === undefined && !colours && word !== ':';
  const words = bySide(
    (side) => new Set(terms[side].filter(isWord).map(({ word }) => withoutAccents(word))),
  );
  return bySide((side) =>
    [...words[side]].filter((word) => SIDES.some((each) => !words[each].has(word))),
  );
}

/** Finds words that label one side's pick and also announce tricks. Each names that side. */
export function learnNames(labels: BySide<string[]>, announced: BySide<string[]>): SideNames {
  const inAnnouncements = SIDES.flatMap((side) => announced[side]);
  const names = new Map<string, Side>();
  for (const side of SIDES) {
    for (const word of labels[side]) {
      // A word that is in both labels is no name, even with another ending, as in "wählt" and
      // "wählst".
      const isShared = SIDES.every((each) => labels[each].some((other) => sharesStem(word, other)));
      const isTied = inAnnouncements.some((other) => sharesStem(word, other));
      if (!isShared && (isTied || labels[side].length === 1)) names.set(word, side);
    }
  }
  return names;
}

function sideOf(word: string, names: SideNames): Side | undefined {
  const folded = withoutAccents(word);
  return names.get(folded) ?? [...names].find(([name]) => sharesStem(name, folded))?.[1];
}

/** Gives each learned name in a phrase its side, unless the word has another meaning. */
export function withNames(phrase: Phrase, names: SideNames): Phrase {
  if (names.size === 0) return phrase;
  const terms = phrase.terms.map((term) => {
    const isFree = !term.sense && !term.colours && term.value === undefined;
    const side = isFree && sideOf(term.word, names);
    return side ? { ...term, side } : term;
  });
  return { ...phrase, terms };
}
