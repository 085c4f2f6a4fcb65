import { bySide, SIDES, type Side } from '../../colours/match-up.ts';
import type { Phrase, Term } from '../../colours/reading/phrases.ts';
import { fold } from '../../colours/reading/vocabulary.ts';

// Which side a word stands for. A word that comes only with one side's pick, and again only with
// one side's tricks, is a name, in any language.

export type BySide<T> = Readonly<Record<Side, T>>;
export type Names = ReadonlyMap<string, Side>;

/** "You" and "your", or "Computer" and "Computers". */
function isAkin(a: string, b: string): boolean {
  const stem = Math.min(a.length, b.length, 5);
  return a === b || (stem >= 3 && a.slice(0, stem) === b.slice(0, stem));
}

/** The words that one side's terms have and the other's lack. */
export function ownWords(terms: BySide<readonly Term[]>): BySide<string[]> {
  const isWord = ({ word, value, colours }: Term): boolean =>
    value === undefined && !colours && word !== ':';
  const words = bySide((side) => new Set(terms[side].filter(isWord).map(({ word }) => fold(word))));
  return bySide((side) =>
    [...words[side]].filter((word) => SIDES.some((each) => !words[each].has(word))),
  );
}

/** Ties the words of the picks' labels to those of the announcements. A name's side is that of its pick. */
export function learnNames(labels: BySide<string[]>, announced: BySide<string[]>): Names {
  const inAnnouncements = SIDES.flatMap((side) => announced[side]);
  const names = new Map<string, Side>();
  for (const side of SIDES) {
    for (const word of labels[side]) {
      // A word that is in both labels is no name, even with another ending, as in "wählt" and
      // "wählst".
      const isShared = SIDES.every((each) => labels[each].some((other) => isAkin(word, other)));
      const isTied = inAnnouncements.some((other) => isAkin(word, other));
      if (!isShared && (isTied || labels[side].length === 1)) names.set(word, side);
    }
  }
  return names;
}

function sideOf(word: string, names: Names): Side | undefined {
  const folded = fold(word);
  return names.get(folded) ?? [...names].find(([name]) => isAkin(name, folded))?.[1];
}

/** The phrase with learned names added to the known ones. A word that is known as something else stays so. */
export function withNames(phrase: Phrase, names: Names): Phrase {
  if (names.size === 0) return phrase;
  const terms = phrase.terms.map((term) => {
    const isFree = !term.sense && !term.colours && term.value === undefined;
    const side = isFree && sideOf(term.word, names);
    return side ? { ...term, side } : term;
  });
  return { ...phrase, terms };
}
