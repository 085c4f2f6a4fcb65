import type { VNode } from 'preact';
import { type Rules, SEAT_COUNTS } from '../../cheat/house-rules.ts';
import { type Option, Switch } from '../site/setting.tsx';

const SEAT_OPTIONS = SEAT_COUNTS.map((seats): Option<number> => [seats, String(seats)]);
const CLAIM_OPTIONS: readonly Option<Rules['claims']>[] = [
  ['adjacent', 'Same, up or down'],
  ['ascending', 'Always one up'],
];
const END_OPTIONS: readonly Option<Rules['ends']>[] = [
  ['two-left', 'Two are left'],
  ['first-out', 'The first is out'],
];

interface Props {
  readonly rules: Rules;
  readonly onChange: (changed: Partial<Rules>) => void;
}

export function RuleSwitches({ rules, onChange }: Props): VNode {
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
        label="The next claim is"
        name="claims"
        options={CLAIM_OPTIONS}
        value={rules.claims}
        onChange={(claims) => onChange({ claims })}
      />
      <Switch
        label="The game ends when"
        name="ends"
        options={END_OPTIONS}
        value={rules.ends}
        onChange={(ends) => onChange({ ends })}
      />
    </>
  );
}
