import { at } from '../../shared/lists.ts';
import { type Outcome, otherSide, type Scoring, SIDES, type Side } from '../match-up.ts';
import type { Sense } from './languages.ts';
import type { Phrase, Term } from './phrases.ts';

// Stage 6 of read.ts. Each word of a phrase becomes one letter, and a "form" is a pattern over
// those letters. A phrase is read only if forms cover all of it.

const LETTERS: Readonly<Record<Sense, string>> = {
  win: 'w',
  take: 'k',
  lose: 'l',
  draw: 'd',
  trick: 't',
  tricks: 'T',
  cards: 'c',
  game: 'g',
  left: 'e',
  not: 'n',
  small: '',
};
/**
 * More letters, by their words. There are also `S` for a side, `#` for a number, `@` for a pick's
 * colours, `r` for fewer colours, `f` for "of" after a number and `x` for an unknown word.
 */
const LINKS = {
  b: 'by',
  o: 'to for',
  a: 'each both',
  v: 'beat beats',
  y: 'against versus',
  m: 'more most',
  k: 'gain gains gained earn earns earned captures captured collected claimed taken',
  q: 'same equal level',
  n: 'none',
  // These words get no letter, because none denies, compares or sets a condition.
  '':
    'colour color sequences patterns seq combination combo entered playing randomly random will ' +
    "i'll we there while whole verdict thats numbers be been its that's these which then in at on after up now far current running count tally " +
    'number time matched matches found came comes appeared end ends ended finished means ' +
    'well done good nice great job yay hooray congrats oh ok unfortunately bad hard better luck next',
};
const LETTER_OF = new Map(
  Object.entries(LINKS).flatMap(([letter, words]) =>
    words.split(' ').map((word) => [word, letter]),
  ),
);
/** No known sentence is longer, and the bound keeps reading linear. */
const MOST_LETTERS = 24;

export type Statement =
  | { readonly kind: 'pick'; readonly side: Side; readonly colours: string }
  /** `side` is `undefined` for an unknown name. `isPlain` is false for a name with no verb. */
  | { readonly kind: 'trick'; readonly side: Side | undefined; readonly isPlain: boolean }
  | {
      readonly kind: 'total';
      readonly side: Side;
      readonly points: number;
      readonly unit: Scoring | undefined;
      readonly isPlain: boolean;
    }
  | { readonly kind: 'verdict'; readonly outcome: Outcome; readonly isPlain: boolean }
  /** Something else that is counted, such as the cards left over. */
  | { readonly kind: 'count'; readonly value: number };

/** The sides, numbers and colours behind the letters that a form matched. */
interface FormMatch {
  readonly letters: string;
  readonly sides: readonly Side[];
  readonly numbers: readonly number[];
  readonly colours: string;
}

/** A pattern of letters, and a function that gives its statements or rejects the match. */
export type SentenceForm = readonly [RegExp, (match: FormMatch) => Statement[] | undefined];

const winnerIn = ({ letters, sides }: FormMatch): Side =>
  letters.includes('l') ? otherSide(at(sides, 0)) : at(sides, 0);
const unitIn = (letters: string): Scoring | undefined =>
  /[tT]/.test(letters) ? 'tricks' : letters.includes('c') ? 'cards' : undefined;
const verdict = (outcome: Outcome): Statement => ({ kind: 'verdict', outcome, isPlain: true });
const total = (side: Side, points: number, letters: string): Statement => ({
  kind: 'total',
  side,
  points,
  unit: unitIn(letters),
  isPlain: true,
});
const trick = (match: FormMatch): Statement[] => [
  { kind: 'trick', side: match.sides[0] && winnerIn(match), isPlain: /[wklt]/.test(match.letters) },
];
const totals = ({ sides, numbers, letters }: FormMatch): Statement[] =>
  sides.map((side, place) => total(side, at(numbers, place), letters));
const counts = ({ numbers }: FormMatch): Statement[] =>
  numbers.map((value) => ({ kind: 'count', value }));

export const PICKS: readonly SentenceForm[] = [
  // You chose red black red. The computer goes for RRB. Your three colours: RBR. RBR (you).
  [/^(o?S[ko#]?@|@S)$/, pick],
  // A table: both names, over both picks.
  [/^SS@$/, bothPicks],
  [/^y$/, () => []],
];

/** Matches "Your prediction: RBR". The pick is only a guess until every trick agrees with it. */
export const LIKELY_PICK: SentenceForm = [/^S[xo]{1,3}@$/, pick];

function pick({ sides, numbers: [length], colours }: FormMatch): Statement[] | undefined {
  // "RBR (red, black, red)" says it twice.
  const once = colours.replace(/^(.{3,5})\1$/, '$1');
  return once.length <= 5 && (length ?? once.length) === once.length
    ? [{ kind: 'pick', side: at(sides, 0), colours: once }]
    : undefined;
}

function bothPicks({ sides, colours }: FormMatch): Statement[] | undefined {
  const half = colours.length / 2;
  const picks = [colours.slice(0, half), colours.slice(half)];
  return [3, 4, 5].includes(half)
    ? sides.map((side, place) => ({ kind: 'pick', side, colours: at(picks, place) }))
    : undefined;
}

// 3 cards left. Cards left: 3. Total tricks: 9.
const COUNT: SentenceForm = [/^(#ce*|#e+|ce*#|e+c?#c?|T#)$/, counts];
// Trick 3. Left over. Cards that nobody took. Tricks won.
const HEADING: SentenceForm = [
  /^(t#|[Tc]?e+[Tc]?(o?n[wk]?)?|cn[wk]|nm?e*ce*|[Tc][wk]?)$/,
  () => [],
];
// Game over. Match! A card's own colour.
const ASIDE: SentenceForm = [/^(ge?|o|@|r)$/, () => []];

const TOTALS: readonly SentenceForm[] = [
  // You have 3 tricks. Your tricks: 3. Tricks won by you: 3. 3 for you. You 3 - 5 Computer.
  [
    /^(S[wk]?#[tTc]?[wk]?|S[tTc][wk]?#|[Tc]?[wk]?[bo]?S[wk]?#|#[tTc]?[wk]?[bo]S|S##S|SS##)$/,
    totals,
  ],
  // You: 3 tricks (14 cards).
  [
    /^S[wk]?#[tT]#c$/,
    ({ sides, numbers }) =>
      numbers.map((points, place) => total(at(sides, 0), points, 'Tc'.charAt(place))),
  ],
  // You won 5 of 9 tricks.
  [/^S[wk]?#T?f#T?$/, (match) => [...totals(match), ...counts(match).slice(1)]],
  // 3 tricks each. Both have 3.
  [
    /^(#[tT]?a|aS?[wk]?#[tT]?)$/,
    ({ numbers, letters }) => SIDES.map((side) => total(side, at(numbers, 0), letters)),
  ],
];

const TRICKS: readonly SentenceForm[] = [
  // You win the trick. Computer takes trick 3 (5 cards). Trick 3 goes to you. Winner: you. Your trick.
  [
    /^(t?#)?(S@?([wkl]t#?|[wk]#t|[wk]c?|[lt])(#c(#t)?)?|t#?[wk]?[bo]?S(t?[wk]t?)?|t?[wk]b?S)$/,
    trick,
  ],
  // Sam wins the trick.
  [/^(x[wk]t#?|t#?[wk]?[bo]x)$/, trick],
];

const VERDICTS: readonly SentenceForm[] = [
  // You win the game. You lose. The winner is the computer. Computer beats you. You have more tricks.
  [/^(Sg?[wl]g?|wg?b?S|goS|Skg|SvS|S[wl][oy]S|S[wk]?mT)$/, (match) => [verdict(winnerIn(match))]],
  // It's a draw. You tied. Winner: none (draw).
  [/^(SS?|wn?)?dg?$/, () => [verdict('draw')]],
  // "Nobody wins" and "the same" may be said of other things, so they are no verdict.
  [/^(nS?wg?|(aS?|T)?qT?)$/, () => []],
  // Computer wins by 7 tricks.
  [/^Swg?b#[tT]?$/, (match) => [verdict(winnerIn(match)), ...counts(match)]],
  // You win 5 tricks to 3. You lose 3-5. In "Computer wins 3-5" the user's may come first, or it may be wrong.
  [/^S[wl]g?b?#[tT]?o?#[tT]?$/, scoreLine],
  // A draw, 3-3.
  [/^S?d#[tT]?o?#$/, (match) => [verdict('draw'), ...totals({ ...match, sides: SIDES })]],
];

// A phrase must be covered by one list alone, so that "Cards won by you" is never read as a heading
// followed by a trick's winner.
const FIGURES = [...TOTALS, COUNT, HEADING, ASIDE];
export const IN_PLAY: readonly (readonly SentenceForm[])[] = [
  // `##` is a running score with no names.
  [...TRICKS, ...TOTALS, COUNT, ASIDE, [/^##$/, counts]],
  FIGURES,
];
export const AT_THE_END: readonly (readonly SentenceForm[])[] = [
  [...VERDICTS, ...TOTALS, ...PICKS, ASIDE],
  FIGURES,
];

/** Matches a name on its own, as in a table's column of winners. */
export const NAME_ALONE: SentenceForm = [/^r?S$/, trick];

function scoreLine(match: FormMatch): Statement[] | undefined {
  const winner = winnerIn(match);
  const numbers = match.numbers.toSorted((a, b) => b - a);
  if (match.letters.includes('w') && numbers[0] !== match.numbers[0]) return undefined;
  return [verdict(winner), ...totals({ ...match, numbers, sides: [winner, otherSide(winner)] })];
}

function termLetters(term: Term, index: number, terms: readonly Term[]): string {
  const { word, value, colours } = term;
  const next = terms[index + 1];
  if (value !== undefined) return '#';
  // Colours before a colon are an example in a prompt.
  if (colours) return colours.length < 3 ? 'r' : next?.word === ':' ? 'x' : '@';
  // As in "5 of the 9 tricks".
  const isShare =
    word === 'of' &&
    terms.slice(Math.max(0, index - 3), index).some((it) => it.value !== undefined);
  return isShare ? 'f' : (LETTER_OF.get(word) ?? lettersByMeaning(term, next));
}

function lettersByMeaning({ word, side, sense }: Term, next: Term | undefined): string {
  if (!side && !sense) return /[\p{L}%]/u.test(word) ? 'x' : '';
  // "Player 1 (you)" and "your opponent" each name one side.
  const isName = side && next?.side !== side && !(word === 'your' && next?.side);
  return (isName ? 'S' : '') + LETTERS[sense ?? 'small'];
}

/** A phrase as letters. A very long one keeps only its two ends. */
export function toLetters({ terms }: Pick<Phrase, 'terms'>): string {
  const letters = terms.map(termLetters).join('');
  return letters.length > 4 * MOST_LETTERS
    ? `${letters.slice(0, 2 * MOST_LETTERS)}x${letters.slice(-2 * MOST_LETTERS)}`
    : letters;
}

/** What a phrase states, if these forms cover all of it, one after another. */
export function parseStatements(
  { terms }: Pick<Phrase, 'terms'>,
  forms: readonly SentenceForm[],
): Statement[] | undefined {
  const spelled = terms.flatMap((term, index) =>
    Array.from(termLetters(term, index, terms), (letter) => ({ letter, term })),
  );
  const letters = spelled.map(({ letter }) => letter).join('');
  if (letters.length > MOST_LETTERS) return undefined;
  const matchAt = (start: number, end: number): FormMatch => {
    const termsFor = (wanted: string): Term[] =>
      spelled.slice(start, end).flatMap(({ letter, term }) => (letter === wanted ? term : []));
    return {
      letters: letters.slice(start, end),
      sides: termsFor('S').flatMap(({ side }) => side ?? []),
      numbers: termsFor('#').flatMap(({ value }) => value ?? []),
      colours: termsFor('@')[0]?.colours ?? '',
    };
  };
  const deadEnds = new Set<number>();
  function from(start: number): Statement[] | undefined {
    if (start === letters.length) return [];
    for (let end = letters.length; end > start && !deadEnds.has(start); end--) {
      const [, read] = forms.find(([pattern]) => pattern.test(letters.slice(start, end))) ?? [];
      const own = read?.(matchAt(start, end));
      const rest = own && from(end);
      if (rest) return [...own, ...rest.map((it) => withUnitOf(own.at(-1), it))];
    }
    deadEnds.add(start);
    return undefined;
  }
  return from(0);
}

/** In "Cards won: you 20, computer 25" both numbers count cards. */
function withUnitOf(before: Statement | undefined, next: Statement): Statement {
  return before?.kind === 'total' && next.kind === 'total'
    ? { ...next, unit: next.unit ?? before.unit }
    : next;
}

/** A phrase without the clauses at its ends that state no result, such as "Oh no," and "so close!". */
export function mainClausesOf({ terms }: Pick<Phrase, 'terms'>): Pick<Phrase, 'terms'> {
  const starts = terms.flatMap(({ word, startsClause }, index) =>
    index === 0 || startsClause || word === 'so' || terms[index - 1]?.word === ':' ? index : [],
  );
  const clauses = starts.map((start, place) => terms.slice(start, starts[place + 1]));
  const isMain = (clause: readonly Term[]): boolean =>
    /[wkldvmqt]|S.*#|#.*S/.test(toLetters({ terms: clause }));
  // A number on its own may belong to the clause before it.
  const last = clauses.findLastIndex(
    (clause) => isMain(clause) || /[#S]/.test(toLetters({ terms: clause })),
  );
  return {
    terms: clauses.some(isMain) ? clauses.slice(clauses.findIndex(isMain), last + 1).flat() : terms,
  };
}
