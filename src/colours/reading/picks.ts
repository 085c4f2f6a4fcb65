import { bySide, SIDES, type Side } from '../match-up.ts';
import { LIKELY_PICK, PICKS, parseStatements, type SentenceForm, toLetters } from './forms.ts';
import type { Phrase, Term } from './phrases.ts';
import type { Quote } from './printout.ts';

interface StatedPick {
  readonly colours: string;
  readonly place: Quote;
  /** False if its sentence has a word that is not known. */
  readonly isPlain: boolean;
}

export type StatedPicks = Readonly<Record<Side, StatedPick | undefined>>;

/** A prompt may be long, and the bound keeps reading linear. */
const MOST_PICK_WORDS = 16;

/** Reads each side's pick, provided that every sentence that states it agrees. */
export function picksIn(phrases: readonly Phrase[]): StatedPicks {
  const [plain = [], likely = []] = [PICKS, [...PICKS, LIKELY_PICK]].map((forms) =>
    phrases.flatMap((place) => picksBy(forms, place)),
  );
  return bySide((side) => {
    const isPlain = plain.some((it) => it.side === side);
    const [own, ...others] = (isPlain ? plain : likely).filter((it) => it.side === side);
    return own && others.every(({ colours }) => colours === own.colours)
      ? { ...own, isPlain }
      : undefined;
  });
}

function picksBy(
  forms: readonly SentenceForm[],
  place: Phrase,
): (Omit<StatedPick, 'isPlain'> & { side: Side })[] {
  const { terms, isQuestion } = place;
  // What was typed is not in the output, so a prompt runs into the next line.
  const isStart = ({ side, text }: Term, index: number): boolean =>
    index === 0 || terms[index - 1]?.word === ':' || (!!side && /^\p{Lu}\p{Ll}/u.test(text));
  const [found = []] = terms
    .flatMap((term, index) =>
      isStart(term, index) && terms.length - index <= MOST_PICK_WORDS && !isQuestion ? index : [],
    )
    .map((start) => parseStatements({ terms: terms.slice(start) }, forms))
    .filter((statements) => statements?.length);
  return found.flatMap((it) => (it.kind === 'pick' ? { ...it, place } : []));
}

/** Treats the name in "Sam chose RBR" as a side, if only the other side's pick was read. */
export function withOwnName(phrases: readonly Phrase[], picks: StatedPicks): readonly Phrase[] {
  const [side, other] = SIDES.filter((each) => !picks[each]);
  const stemOf = (word: string): string => word.replace(/'s$/, '');
  const nameIn = (phrase: Phrase, form: RegExp): string[] => {
    const name =
      form.test(toLetters(phrase)) &&
      phrase.terms.findLast((term) => toLetters({ terms: [term] }) === 'x');
    return name ? [stemOf(name.word)] : [];
  };
  const winners = new Set(
    phrases.flatMap((it) =>
      it.turned > 0 ? nameIn(it, /^[^x]*x[wk#][^x]*$|^t#?[wk]?[bo]x$/) : [],
    ),
  );
  const name = phrases
    .flatMap((it) => (it.turned === 0 ? nameIn(it, /xo?@$/) : []))
    .find((it) => winners.has(it));
  if (!side || other || !name) return phrases;
  return phrases.map((phrase) => ({
    ...phrase,
    terms: phrase.terms.map((term) => (stemOf(term.word) === name ? { ...term, side } : term)),
  }));
}
