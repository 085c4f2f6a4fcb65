import type { ComponentChildren, VNode } from 'preact';
import { LARGEST_SIZE, SMALLEST_SIZE, type Source } from '../../colours/odds/supply.ts';
import { resize } from '../../colours/sequence.ts';
import { range } from '../../util/lists.ts';
import { LENGTH_OPTIONS, SCORING_OPTIONS } from '../colours/wording.ts';
import { type Option, Select, Switch } from '../site/setting.tsx';
import type { Question } from './question.ts';

const SOURCE_OPTIONS: readonly Option<Source>[] = [
  ['pack', 'A pack'],
  ['coins', 'Coins'],
];
const SIZES = range(LARGEST_SIZE + 1).slice(SMALLEST_SIZE);

interface Props {
  readonly question: Question;
  readonly onChange: (changed: Partial<Question>) => void;
  /** How far the table has got. */
  readonly children: ComponentChildren;
}

export function Switches({
  question: { user, scoring, supply },
  onChange,
  children,
}: Props): VNode {
  const { source, size } = supply;
  return (
    <div class="row scripted table-switches">
      <Switch
        label="Colours"
        name="table-length"
        options={LENGTH_OPTIONS}
        value={user.length}
        onChange={(length) => onChange({ user: resize(user, length), computer: undefined })}
      />
      <Switch
        label="Score by"
        name="table-scoring"
        options={SCORING_OPTIONS}
        value={scoring}
        onChange={(next) => onChange({ scoring: next })}
      />
      <Switch
        label="Play with"
        name="table-source"
        options={SOURCE_OPTIONS}
        value={source}
        onChange={(next) => onChange({ supply: { source: next, size: size + (size % 2) } })}
      />
      <Select
        label="Size"
        options={SIZES.filter((each) => source === 'coins' || each % 2 === 0).map((each) => [
          each,
          String(each),
        ])}
        value={size}
        onChange={(next) => onChange({ supply: { source, size: next } })}
      />
      <p class="hint" role="status">
        {children}
      </p>
    </div>
  );
}
