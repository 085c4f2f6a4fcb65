import type { Side } from '../match-up.ts';
import type { Sequence } from '../sequence.ts';

/** Conway's leading number: a bit for each way that the end of `a` overlaps the start of `b`. */
function leadingNumber(a: Sequence, b: Sequence): number {
  let number = 0;
  for (let overlap = 1; overlap <= a.length; overlap++) {
    if (a.endsWith(b.slice(0, overlap))) number += 2 ** (overlap - 1);
  }
  return number;
}

/** The odds of each sequence coming up first in tosses of a fair coin, in lowest terms. */
export function coinOdds(user: Sequence, computer: Sequence): Record<Side, number> {
  const forUser = leadingNumber(computer, computer) - leadingNumber(computer, user);
  const forComputer = leadingNumber(user, user) - leadingNumber(user, computer);
  const divisor = greatestDivisor(forUser, forComputer);
  return { user: forUser / divisor, computer: forComputer / divisor };
}

export function coinChances(user: Sequence, computer: Sequence): Record<Side, number> {
  const odds = coinOdds(user, computer);
  const total = odds.user + odds.computer;
  return { user: odds.user / total, computer: odds.computer / total };
}

function greatestDivisor(a: number, b: number): number {
  return b === 0 ? a : greatestDivisor(b, a % b);
}
