import type { VNode } from 'preact';
import { bind, type Option, Switch } from '../../../shared/ui/setting.tsx';
import { CHOICES, ENDS, PACKS, type Rules } from '../../house-rules.ts';

const SEAT_OPTIONS = CHOICES.seats.map((it): Option<Rules['seats']> => [it, String(it)]);
const PACK_OPTIONS = CHOICES.packs.map(
  (it): Option<Rules['packs']> => [it, PACKS[it].words.option],
);
const END_OPTIONS = CHOICES.ends.map((it): Option<Rules['ends']> => [it, ENDS[it].words.option]);

interface Props {
  readonly rules: Rules;
  /** The ending to offer first. */
  readonly firstEnding?: Rules['ends'];
  readonly onChange: (changed: Partial<Rules>) => void;
}

export function RuleSwitches({ rules, firstEnding, onChange }: Props): VNode {
  const ends = END_OPTIONS.toSorted(
    ([a], [b]) => Number(b === firstEnding) - Number(a === firstEnding),
  );
  return (
    <>
      <Switch label="Players" options={SEAT_OPTIONS} {...bind(rules, 'seats', onChange)} />
      <Switch label="Packs" options={PACK_OPTIONS} {...bind(rules, 'packs', onChange)} />
      <Switch label="The game ends when" options={ends} {...bind(rules, 'ends', onChange)} />
    </>
  );
}
