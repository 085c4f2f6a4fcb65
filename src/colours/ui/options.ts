import type { Option } from '../../shared/ui/setting.tsx';
import type { Scoring } from '../match-up.ts';
import { LENGTHS, type Length } from '../sequence.ts';

export const SCORING_OPTIONS: readonly Option<Scoring>[] = [
  ['tricks', 'Tricks'],
  ['cards', 'Cards'],
];
export const LENGTH_OPTIONS: readonly Option<Length>[] = LENGTHS.map((n) => [n, String(n)]);
