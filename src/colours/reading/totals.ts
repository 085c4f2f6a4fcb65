import { at } from '../../util/lists.ts';
import { otherSide, type Scoring, SIDES, type Side } from '../match-up.ts';
import { isUnderstood, isVerb, type Phrase, type Term } from './phrases.ts';
import { sidesIn } from './picks.ts';
import type { Quote } from './script.ts';

// Stage 6, for the totals: the closing numbers, and whose the names beside them say that they are.

export interface Total {
  readonly side: Side;
  readonly points: number;
  readonly unit: Scoring | undefined;
  readonly place: Quote;
  /** False if the number may count something else. */
  readonly isPlain: boolean;
}

/** A number that may be a total, and its index among its phrase's terms. */
interface Figure {
  readonly points: number;
  readonly unit: Scoring | undefined;
  readonly index: number;
}

/** No row of totals has more, and the bound keeps reading linear. */
const MOST_FIGURES = 12;

/** `leader` takes the larger number of a score such as "5–1", which does not say whose is whose. */
export function totalsIn(phrases: readonly Phrase[], leader: Side): Total[] {
  const read = phrases.map((phrase, number) => {
    const figures = figuresIn(phrase.terms);
    const above = headingOf(phrase, phrases.slice(Math.max(0, number - 3), number));
    const terms = [...above, ...phrase.terms];
    const shifted = figures.map((figure) => ({ ...figure, index: figure.index + above.length }));
    return { phrase, terms, figures: shifted };
  });
  const rows = read
    .filter(({ figures }) => figures.length > 0)
    .map(({ terms }) => `${sidesIn(terms)}`);
  const hasRows = SIDES.every((side) => rows.includes(side));
  return read.flatMap(({ phrase, terms, figures }) => {
    const isPlain = figures.length > 0 && isUnderstood(phrase);
    const sides = ownersOf(terms, figures, leader, hasRows);
    return figures.flatMap(({ points, unit }, number): Total[] => {
      const isFirst = (side: Side): boolean =>
        !figures.some(
          (each, i) => i < number && sides[i]?.[0] === side && (!unit || each.unit === unit),
        );
      return at(sides, number).map((side) => ({
        side,
        points,
        unit,
        place: phrase,
        isPlain: isPlain && isFirst(side) && (figures.length > 1 || sidesIn(terms).length > 0),
      }));
    });
  });
}

/** The names over a row of bare numbers, as in a table. */
function headingOf({ terms }: Phrase, above: readonly Phrase[]): readonly Term[] {
  const isBare = (each: readonly Term[]): boolean =>
    each.filter(({ value, sense }) => value === undefined && !unitOf(sense)).length <= 1 &&
    !each.some(({ side, sense }) => side || sense === 'left');
  if (!isBare(terms)) return [];
  const heading = above.findLast((phrase) => !isBare(phrase.terms))?.terms ?? [];
  const isHeading = !heading.some((term) => term.value !== undefined || isVerb(term));
  const isNext = heading === above.at(-1)?.terms || sidesIn(heading).length === 2;
  return isHeading && isNext ? heading.filter(({ side }) => side) : [];
}

function unitOf(sense: Term['sense']): Scoring | undefined {
  return sense === 'tricks' || sense === 'cards' ? sense : undefined;
}

function figuresIn(terms: readonly Term[]): Figure[] {
  const figures: Figure[] = [];
  let announced: Scoring | undefined;
  for (const [index, term] of terms.entries()) {
    if (announcesUnit(terms, index)) announced = unitOf(term.sense);
    const after = terms[index + 1];
    const own = after?.word === 'trick' ? 'tricks' : unitOf(after?.sense);
    const unit = announcesUnit(terms, index + 1) ? announced : (own ?? announced);
    const points = term.word === 'no' && own ? 0 : term.value;
    if (points !== undefined && mayBeTotal(terms, index)) figures.push({ points, unit, index });
  }
  // "Won by 7" is a margin, but "won by 7 to 1" is a score.
  const isMargin = ({ index }: Figure): boolean => terms[index - 1]?.word === 'by';
  return figures.filter((it) => isPair(terms, figures) || !isMargin(it)).slice(0, MOST_FIGURES);
}

/** A unit that belongs to the numbers after it, as both do in "Tricks: 5, cards: 20". */
function announcesUnit(terms: readonly Term[], index: number): boolean {
  const leadsNumber = terms[index + 1]?.word === ':' && hasValue(terms[index + 2]);
  const followsNumber = hasValue(terms[index - 1]) || terms[index - 1]?.word === 'no';
  return !!unitOf(terms[index]?.sense) && (leadsNumber || !followsNumber);
}

/** Leaves out "of 6", "60%", "trick 3", "no one" and "11 cards left". */
function mayBeTotal(terms: readonly Term[], index: number): boolean {
  const [before, after, next] = [terms[index - 1], terms[index + 1], terms[index + 2]];
  const recent = terms.slice(Math.max(0, index - 5), index).filter(({ word }) => word !== 'the');
  const isWhole = recent.at(-1)?.word === 'of' && recent.slice(-4).some(hasValue);
  const isNumbering = before?.sense === 'trick' && !hasValue(terms[index - 2]);
  const leadIn = terms.slice(Math.max(0, index - 2), index);
  const isLeftover =
    [after, unitOf(after?.sense) && next].some((term) => term?.sense === 'left') ||
    leadIn.some(({ sense }, place) => sense === 'left' && !leadIn[place + 1]?.side);
  return !(isWhole || isNumbering || isLeftover || after?.word === '%' || before?.sense === 'not');
}

const hasValue = (term: Term | undefined): boolean => term?.value !== undefined;

/** Two numbers of one kind with next to nothing between them: "5–1", "5 tricks to 1". */
function isPair(terms: readonly Term[], [first, second, third]: readonly Figure[]): boolean {
  if (!first || !second || third || (second.unit && second.unit !== (first.unit ?? 'tricks')))
    return false;
  const between = terms.slice(first.index + 1, second.index);
  return between.every(({ side, sense, word }) => !side && (sense || word.length <= 3));
}

/** For each figure, the sides whose total it is. `hasRows` says that each side has a row of its own. */
function ownersOf(
  terms: readonly Term[],
  figures: readonly Figure[],
  leader: Side,
  hasRows: boolean,
): Side[][] {
  const names = terms.flatMap(({ side }, index) => (side ? [{ side, index }] : []));
  if (figures.length === 1 && isShared(terms)) return [['user', 'computer']];
  if (figures.length === 1 && names.length === 0) return [countedFor(terms)];
  const side = isPair(terms, figures) && firstOfPair(terms, figures, leader, hasRows);
  if (side) return [[side], [otherSide(side)]];
  // In "3 for you, 5 for me" the names follow their numbers.
  const precedes = (end: number): boolean =>
    (figures.at(end)?.index ?? 0) < (names.at(end)?.index ?? 0);
  const hasFor = terms.slice(figures[0]?.index, names[0]?.index).some(({ word }) => word === 'for');
  const namesFollow = precedes(0) && (precedes(-1) || hasFor);
  return figures.map(({ index }) => {
    const name = namesFollow
      ? names.find((each) => each.index > index)
      : names.findLast((each) => each.index < index);
    return name ? [name.side] : [];
  });
}

/** "Tricks won: 4" and "Tricks lost: 3" speak to the user. */
function countedFor(terms: readonly Term[]): Side[] {
  const [unit, verb] = terms;
  if (unit?.sense !== 'tricks' || terms.length > 4) return [];
  return verb?.sense === 'win' ? ['user'] : verb?.sense === 'lose' ? ['computer'] : [];
}

/** As in "3 each", "both have 3" and "a draw at 3". */
function isShared(terms: readonly Term[]): boolean {
  const isLevel = terms.some(({ word, sense }) => /^(each|all)$/.test(word) || sense === 'draw');
  return terms.some(({ word }) => word === 'both') || (isLevel && sidesIn(terms).length === 0);
}

/** Whose the first number of a pair is. `undefined` if both are one side's, as in a row of tricks and cards. */
function firstOfPair(
  terms: readonly Term[],
  figures: readonly Figure[],
  leader: Side,
  hasRows: boolean,
): Side | undefined {
  const [before, last] = terms.flatMap(({ side }) => side ?? []).slice(-2);
  if (before && last && before !== last) return before;
  const isResult = terms.some((term) => isVerb(term) || term.sense === 'draw');
  if (before && (hasRows || !isResult)) return undefined;
  return at(figures, 0).points >= at(figures, 1).points ? leader : otherSide(leader);
}
