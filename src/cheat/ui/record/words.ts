import { sum } from '../../../shared/lists.ts';
import { listOf, plural } from '../../../shared/words.ts';
import { LEVELS } from '../../levels.ts';
import { now } from '../daily/days.ts';
import { streakAt } from '../daily/streak.ts';
import { countAt } from '../solo/record.ts';
import type { PlayerRecord } from './merge.ts';

/** `a streak of 3 days, 5 daily results and 4 wins in 9 games`, or '' for an empty record. */
export function describeRecord({ tallies, tries }: PlayerRecord): string {
  const counts = LEVELS.map((level) => countAt(level, Object.values(tallies)));
  const [played, won] = [sum(counts.map((it) => it.played)), sum(counts.map((it) => it.won))];
  const days = tries.filter((it) => it.result).length;
  const streak = streakAt(tries, now());
  const parts = [
    streak > 0 && `a streak of ${plural(streak, 'day')}`,
    days > 0 && plural(days, 'daily result'),
    played > 0 && `${plural(won, 'win')} in ${plural(played, 'game')}`,
  ];
  return listOf(
    parts.filter((it) => it !== false),
    'and',
  );
}
