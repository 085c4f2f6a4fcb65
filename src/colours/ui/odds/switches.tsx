import type { ComponentChildren, VNode } from 'preact';
import type { Problem } from '../../../shared/ui/problem.tsx';
import { type Option, Switch } from '../../../shared/ui/setting.tsx';
import type { ColourSource } from '../../odds/supply.ts';
import { resize } from '../../sequence.ts';
import { LENGTH_OPTIONS, SCORING_OPTIONS } from '../options.ts';
import type { OddsSelection } from './selection.ts';
import { SizeField } from './size-field.tsx';

export const SOURCE_OPTIONS: readonly Option<ColourSource>[] = [
  ['pack', 'A pack'],
  ['coins', 'Coins'],
];

interface Props {
  readonly selection: OddsSelection;
  readonly onChange: (changed: Partial<OddsSelection>) => void;
  readonly onProblem: (problem: Problem | undefined) => void;
  /** A message about the table's progress. */
  readonly children: ComponentChildren;
}

export function Switches({
  selection: { user, scoring, supply },
  onChange,
  onProblem,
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
      <SizeField
        supply={supply}
        onChange={(next) => onChange({ supply: next })}
        onProblem={onProblem}
      />
      <p class="hint" role="status">
        {children}
      </p>
    </div>
  );
}
