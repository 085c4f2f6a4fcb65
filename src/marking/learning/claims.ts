import { otherSide, type Side } from '../../colours/match-up.ts';
import { isVerb, type Phrase, type Term } from '../../colours/reading/phrases.ts';
import { at, sum } from '../../shared/lists.ts';

// Finds which side a phrase names as a winner. The caller knows whether of a trick or of the game.

export interface WinnerClaim {
  readonly side: Side;
  readonly phrase: Phrase;
  /** False if the side is only named, as in a table's column of winners. */
  readonly hasVerb: boolean;
}

/** How far from its verb a name may stand. The bound also keeps reading linear. */
const REACH = 8;

/**
 * The winner by the verb at `index`, whose subject is the nearest name before it, or else after.
 */
function winnerBy(terms: readonly Term[], index: number): Side | undefined {
  const verb = at(terms, index);
  const before = untilNumber(terms.slice(Math.max(0, index - REACH), index).reverse());
  const after = untilNumber(terms.slice(index + 1, index + 1 + REACH));
  const isPassive = verb.word === 'winner' || (after[0]?.word === 'by' && verb.sense !== 'lose');
  const [near, far] = isPassive ? [after, before] : [before, after];
  const side = [verb, ...near, ...far].find((term) => term.side)?.side;
  return side && verb.sense === 'lose' ? otherSide(side) : side;
}

/** A number ends a clause, as in "User 3, computer wins", unless it numbers a trick. */
function untilNumber(terms: readonly Term[]): readonly Term[] {
  const end = terms.findIndex(
    ({ value }, index) =>
      value !== undefined && ![terms[index - 1], terms[index + 1]].some(isTrickWord),
  );
  return end < 0 ? terms : terms.slice(0, end);
}

export const isTrickWord = (term: Term | undefined): boolean => term?.sense === 'trick';

function isDenied(terms: readonly Term[], index: number): boolean {
  return terms.slice(Math.max(0, index - 3), index + 2).some(({ sense }) => sense === 'not');
}

/** Whether a phrase gives a total, as "won 5" and "tricks won" do, and so announces no trick. */
export function isCount(terms: readonly Term[]): boolean {
  return terms.some(
    (term, index) =>
      term.sense === 'tricks' || (isVerb(term) && terms[index + 1]?.value !== undefined),
  );
}

/** The trick's winner: the first side that is said to win, or else the side named more often. */
export function claimIn(phrases: readonly Phrase[]): WinnerClaim | undefined {
  const stating = phrases.filter(({ isQuestion }) => !isQuestion);
  const byVerb = (phrase: Phrase): WinnerClaim[] => {
    const { terms } = phrase;
    const index = terms.findIndex(isVerb);
    const side = index >= 0 && !isDenied(terms, index) && winnerBy(terms, index);
    return side ? [{ side, phrase, hasVerb: true }] : [];
  };
  const said = stating.flatMap(byVerb);
  const announced = said.find(({ phrase }) => !isCount(phrase.terms.slice(0, 4)));
  return announced ?? claimByName(stating) ?? said[0];
}

/** How many more of these terms name the user than name the computer. */
export const userLead = (terms: readonly Term[]): number =>
  sum(terms.map(({ side }) => (side ? (side === 'user' ? 1 : -1) : 0)));

function claimByName(phrases: readonly Phrase[]): WinnerClaim | undefined {
  const lead = ({ terms }: Phrase): number => (terms[0]?.sense === 'not' ? 0 : userLead(terms));
  const total = Math.sign(sum(phrases.map(lead)));
  const phrase = total !== 0 && phrases.find((each) => Math.sign(lead(each)) === total);
  return phrase ? { side: total > 0 ? 'user' : 'computer', phrase, hasVerb: false } : undefined;
}

/** Treats a side's pick as its name, as in "RBR wins", if the phrase has no other name. */
export function namedByPicks(phrase: Phrase, picks: Readonly<Record<Side, string>>): Phrase {
  const { terms } = phrase;
  if (!terms.some(isVerb) || terms.some(({ side }) => side)) return phrase;
  const sideOf = (colours: string | undefined): Side | undefined =>
    colours === picks.user ? 'user' : colours === picks.computer ? 'computer' : undefined;
  const named = terms.map((term) => {
    const side = sideOf(term.colours);
    return side ? { ...term, side } : term;
  });
  return { ...phrase, terms: named };
}

/** Whether every word of a phrase is understood, so that it cannot mean more than was read. */
export function isUnderstood({ terms }: Phrase): boolean {
  return terms.every(
    ({ word, side, sense, value, colours }) =>
      side || sense || colours || value !== undefined || !/\p{L}/u.test(word),
  );
}
