/** `80.1%`. A chance that is neither nil nor certain is never rounded to look so. */
export function formatPercent(
  chance: number,
  digits = 1,
  format = (hundredths: number): string => `${hundredths.toFixed(digits)}%`,
): string {
  const least = 10 ** -digits;
  const value = 100 * chance;
  if (chance > 0 && value < least / 2) return `<${format(least)}`;
  if (chance < 1 && value >= 100 - least / 2) return `>${format(100 - least)}`;
  return format(value);
}

/** `100,000`, the same on the server and in every browser. */
export function formatCount(count: number): string {
  return count.toLocaleString('en');
}

/** `+3`, `0` or `−3`. */
export function formatSigned(lead: number): string {
  return lead > 0 ? `+${lead}` : String(lead).replace('-', '−');
}

/** The gap between two chances in percentage points, such as `68.5` or `−0.4`. */
export function formatGap(gap: number): string {
  return (100 * gap)
    .toFixed(1)
    .replace(/^-(?=0\.0$)/, '')
    .replace('-', '−');
}
