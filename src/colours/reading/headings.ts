import { at, tally } from '../../shared/lists.ts';
import type { Phrase } from './phrases.ts';
import { shapesOf } from './phrases.ts';
import type { Printout } from './printout.ts';

/**
 * Moves each announcement to the gap where its trick ends, for a program that announces a trick
 * before its cards. `isHeading` says which phrases before the first card are announcements.
 */
export function movedAfterCards(
  { cards }: Printout,
  gaps: readonly Phrase[][],
  isHeading: (phrase: Phrase) => boolean,
): Phrase[][] {
  const last = gaps.length - 1;
  const repeats = tally(shapesOf(gaps.flat()));
  const isRare = ({ shape }: Phrase): boolean => (repeats.get(shape) ?? 0) < last / 3;
  const nextRemark = nextGaps(last, (turned) => at(gaps, turned).some(isRare));
  const nextRowEnd = nextGaps(last, (turned) => cards[turned]?.row !== cards[turned - 1]?.row);
  const hasLongRows = new Set(cards.map(({ row }) => row)).size < last / 2;

  function endOf(phrase: Phrase): number {
    const { turned, row } = phrase;
    const leadsRow = row === cards[turned]?.row;
    const trailsRow = !leadsRow && row === cards[turned - 1]?.row;
    if (turned === last || trailsRow || (turned === 0 && !isHeading(phrase))) return turned;
    const remark = at(nextRemark, turned);
    const endsWithRow = leadsRow || (hasLongRows && remark === last);
    return endsWithRow ? Math.min(remark, at(nextRowEnd, turned)) : remark;
  }

  const moved: Phrase[][] = gaps.map(() => []);
  for (const phrase of gaps.flat()) {
    const turned = endOf(phrase);
    at(moved, turned).push({ ...phrase, turned });
  }
  return moved;
}

/** For each gap, the next one that passes the test, or else the last. */
function nextGaps(last: number, test: (turned: number) => boolean): number[] {
  const next = Array<number>(last + 1).fill(last);
  for (let turned = last - 2; turned >= 0; turned--) {
    next[turned] = test(turned + 1) ? turned + 1 : at(next, turned + 1);
  }
  return next;
}

/**
 * Moves each row such as "Cards 4 to 9 are a trick for the user" to the gap after the highest card
 * that it numbers, for a program that lists the whole pack first.
 */
export function placedByNumber(gaps: readonly Phrase[][]): Phrase[][] {
  const last = gaps.length - 1;
  const placed = gaps.map((gap, turned) => (turned === last ? [] : [...gap]));
  const highest = new Map<number, number>();
  for (const { row, terms } of at(gaps, last)) {
    for (const { value = 0 } of terms) highest.set(row, Math.max(value, highest.get(row) ?? 0));
  }
  let [reached, reachedRow] = [2, 0];
  for (const phrase of at(gaps, last)) {
    const number = highest.get(phrase.row) ?? 0;
    if (number > reached && number <= last) [reached, reachedRow] = [number, phrase.row];
    const turned = phrase.row === reachedRow ? reached : last;
    // Phrases before the first numbered row are dropped, or the list's heading would be read as a
    // trick on the last card.
    if (reachedRow > 0) at(placed, turned).push({ ...phrase, turned });
  }
  return placed;
}
