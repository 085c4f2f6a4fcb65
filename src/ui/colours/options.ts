import type { Scoring } from '../../colours/match-up.ts';
import { LENGTHS, type Length } from '../../colours/sequence.ts';
import type { Option } from '../site/setting.tsx';

export const SCORING_OPTIONS: readonly Option<Scoring>[] = [
  ['tricks', 'Tricks'],
  ['cards', 'Cards'],
];
export const LENGTH_OPTIONS: readonly Option<Length>[] = LENGTHS.map((n) => [n, String(n)]);
