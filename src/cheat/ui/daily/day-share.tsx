import type { VNode } from 'preact';
import { publicLink } from '../../../shared/ui/browser.ts';
import { ShareText } from '../../../shared/ui/share-link.tsx';
import type { Par } from '../../schemas.ts';
import { streakTo } from './streak.ts';
import { type DayResult, type FirstTry, firstTries } from './tries.ts';
import { formatShareText } from './words.ts';

interface Props extends Pick<FirstTry, 'day'> {
  readonly label: string;
  readonly result: DayResult;
  readonly par: Par | undefined;
}

export function DayShare({ label, day, result, par }: Props): VNode {
  const link = publicLink('/cheat', { daily: day });
  const streak = streakTo(firstTries(), day);
  return <ShareText label={label} text={formatShareText({ day, result, par, streak, link })} />;
}
