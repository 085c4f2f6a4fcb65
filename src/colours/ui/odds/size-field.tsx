import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { type Problem, problemIn } from '../../../shared/ui/problem.tsx';
import {
  LARGEST_SIZE,
  parseSize,
  SMALLEST_SIZE,
  type Supply,
  toSupply,
} from '../../odds/supply.ts';

interface Props {
  readonly supply: Supply;
  readonly onChange: (supply: Supply) => void;
  readonly onProblem: (problem: Problem | undefined) => void;
}

/** It is read on Enter, on leaving it and on its arrows, so that half a number starts no count. */
export function SizeField({ supply: { source, size }, onChange, onProblem }: Props): VNode {
  const field = useRef<HTMLInputElement>(null);
  // Not a `value` prop, which would undo the typing each time that a row is counted.
  useLayoutEffect(() => {
    if (field.current) field.current.valueAsNumber = size;
  }, [source, size]);
  return (
    <label class="field size">
      <span>Size</span>
      <input
        type="number"
        min={SMALLEST_SIZE}
        max={LARGEST_SIZE}
        step={source === 'pack' ? 2 : 1}
        ref={field}
        onChange={({ currentTarget: { value } }) =>
          onProblem(problemIn(() => onChange(toSupply(source, parseSize(value)))))
        }
      />
    </label>
  );
}
