import type { VNode } from 'preact';
import type { Par } from '../../../cheat/schemas.ts';
import { publicLink } from '../../site/browser.ts';
import { ShareText } from '../../site/share-link.tsx';
import { streakTo } from './streak.ts';
import { type DayResult, type FirstTry, firstTries } from './tries.ts';
import { linesToShare } from './words.ts';

interface Props extends Pick<FirstTry, 'day'> {
  readonly label: string;
  readonly result: DayResult;
  readonly par: Par | undefined;
}

export function DayShare({ label, day, result, par }: Props): VNode {
  const link = publicLink('/cheat', { daily: day });
  const streak = streakTo(firstTries(), day);
  return <ShareText label={label} text={linesToShare({ day, result, par, streak, link })} />;
}
