/** A fraction in its lowest terms. It is never negative. */
export type Fraction = readonly [top: bigint, bottom: bigint];

export function toFraction(top: bigint, bottom: bigint): Fraction {
  let [divisor, rest] = [top, bottom];
  while (rest > 0n) [divisor, rest] = [rest, divisor % rest];
  return [top / divisor, bottom / divisor];
}

/** One less the fraction. */
export function complementOf([top, bottom]: Fraction): Fraction {
  return [bottom - top, bottom];
}

/** Gives 1 if the first is larger, -1 if the second is, and 0 if they are equal. */
export function compareFractions([a, b]: Fraction, [c, d]: Fraction): number {
  return Math.sign(Number(a * d - c * b));
}

export function decimalOf([top, bottom]: Fraction): number {
  // A number of over 308 digits would become Infinity, so long ones are scaled down first.
  const scale = 1n + bottom / 10n ** 200n;
  return Number(top / scale) / Number(bottom / scale);
}

/** Gives `9/14`, or `3` for a whole number. */
export function formatFraction([top, bottom]: Fraction): string {
  return bottom === 1n ? String(top) : `${top}/${bottom}`;
}
