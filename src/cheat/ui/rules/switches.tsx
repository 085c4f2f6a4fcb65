import type { VNode } from 'preact';
import { type Option, Switch } from '../../../shared/ui/setting.tsx';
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
  return (
    <>
      <Switch
        label="Players"
        name="seats"
        options={SEAT_OPTIONS}
        value={rules.seats}
        onChange={(seats) => onChange({ seats })}
      />
      <Switch
        label="Packs"
        name="packs"
        options={PACK_OPTIONS}
        value={rules.packs}
        onChange={(packs) => onChange({ packs })}
      />
      <Switch
        label="The game ends when"
        name="ends"
        options={END_OPTIONS.toSorted(
          ([a], [b]) => Number(b === firstEnding) - Number(a === firstEnding),
        )}
        value={rules.ends}
        onChange={(ends) => onChange({ ends })}
      />
    </>
  );
}
