import type { VNode } from 'preact';
import { publicLink } from '../../../shared/ui/browser.ts';
import { ShareText } from '../../../shared/ui/share-link.tsx';
import { streakTo } from './streak.ts';
import { firstTries } from './tries.ts';
import { formatShareText, type ShareDetails } from './words.ts';

type Props = Omit<ShareDetails, 'streak' | 'link'> & { readonly label: string };

export function DayShare({ label, day, result, par }: Props): VNode {
  const link = publicLink('/cheat', { daily: day });
  const streak = streakTo(firstTries(), day);
  return <ShareText label={label} text={formatShareText({ day, result, par, streak, link })} />;
}
