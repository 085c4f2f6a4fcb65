import type { Side } from '../../colours/match-up.ts';
import type { Phrase, Term } from '../../colours/reading/phrases.ts';

// Finds runs of colours that may be picks, and guesses from the words before each whose it is.

export interface ColourRun {
  readonly colours: string;
  /** The words that lead up to it. */
  readonly label: readonly Term[];
  readonly phrase: Phrase;
}

const EXAMPLE = /^(example|eg|like|such|try|or)$/;
const MOST_PICKED = 12;

export const sidesIn = (terms: readonly Term[]): Side[] => [
  ...new Set(terms.flatMap(({ side }) => side ?? [])),
];

/** Every run of colours that may be a pick. With `hasPrompts`, one that a question offers is left out. */
export function runsIn(
  phrases: readonly Phrase[],
  { hasPrompts } = { hasPrompts: true },
): ColourRun[] {
  const runs: ColourRun[] = [];
  for (const [number, phrase] of phrases.entries()) {
    const { terms, isQuestion } = phrase;
    const places = terms.flatMap(({ colours }, index) => (colours ? index : []));
    for (const [order, index] of places.entries()) {
      const colours = terms[index]?.colours ?? '';
      const label = labelIn(
        index > 0
          ? terms.slice((places[order - 1] ?? -1) + 1, index)
          : headingOf(phrases[number - 1]),
      );
      const isAsked = hasPrompts && (endsPrompt(terms, index) || isQuestion);
      const isExample = label.slice(-3).some(({ word }) => EXAMPLE.test(word));
      const isMention = colours.length === 1 && index < terms.length - 1;
      if (![isAsked, isExample, isMention].includes(true)) addRun(runs, { colours, label, phrase });
    }
  }
  return runs;
}

/** "(RBR):" ends a prompt, unless a total follows it. */
function endsPrompt(terms: readonly Term[], index: number): boolean {
  return terms[index + 1]?.word === ':' && terms[index + 2]?.value === undefined;
}

/** The row above serves as the label of colours that start a row, unless it has colours itself. */
function headingOf(above: Phrase | undefined): readonly Term[] {
  return !above || above.shape.includes('@') ? [] : above.terms;
}

/** Drops a prompt from a label. Typed answers are not printed, so a prompt joins the next line. */
function labelIn(terms: readonly Term[]): readonly Term[] {
  const prompt = terms.slice(0, -1).findLastIndex(({ word }) => word === ':');
  const rest = terms.slice(prompt + 1);
  return sidesIn(rest).length > 0 || rest.length > 2 ? rest : terms;
}

/** Joins colours that were given one at a time, and splits a table's row that holds both picks. */
function addRun(runs: ColourRun[], run: ColourRun): void {
  const { colours, label, phrase } = run;
  const before = runs.at(-1);
  const continues =
    before &&
    colours.length === 1 &&
    before.colours.length < 5 &&
    before.phrase.terms.at(-1)?.colours?.length === 1 &&
    (label.length === 0 || endOf(phrase.shape) === endOf(before.phrase.shape));
  const half = colours.length / 2;
  if (continues) runs[runs.length - 1] = { ...before, colours: before.colours + colours };
  else if (sidesIn(label).length === 2 && [3, 4, 5].includes(half)) {
    runs.push({ ...run, colours: colours.slice(0, half) });
    runs.push({ colours: colours.slice(half), label: [], phrase });
  } else runs.push({ ...run, colours: colours.slice(0, MOST_PICKED) });
}

const endOf = (shape: string): string => shape.split(' ').slice(-3).join(' ');

/** Whose a run is, by its label. In "You against computer: RBR, RRB" the names go in order. */
export function ownerOf(runs: readonly ColourRun[], index: number): Side | undefined {
  const sidesAt = (place: number): Side[] | undefined => runs[place] && sidesIn(runs[place].label);
  const own = sidesAt(index) ?? [];
  if (own.length === 0) return sidesAt(index - 1)?.[1];
  return own.length === 1 || sidesAt(index + 1)?.length === 0 ? own[0] : undefined;
}
