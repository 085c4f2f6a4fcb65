import { nameRank, type Rank } from '../cards/card.ts';
import { formatPercent } from '../shared/figures.ts';
import { at } from '../shared/lists.ts';
import type { ByClaimSize } from './house-rules.ts';

const COUNTS: ByClaimSize<string> = [
  'one',
  'two',
  'three',
  'four',
  'five',
  'six',
  'seven',
  'eight',
];

export function nameCount(count: number): string {
  return at(COUNTS, count - 1);
}

/** Returns words such as `two sevens`. */
export function nameClaim(rank: Rank, count: number): string {
  return `${nameCount(count)} ${nameRank(rank, count)}`;
}

/** Returns words such as `12%` or `under 1%`. */
export function nameChance(chance: number): string {
  return formatPercent(chance, 0).replace('<', 'under ').replace('>', 'over ');
}
