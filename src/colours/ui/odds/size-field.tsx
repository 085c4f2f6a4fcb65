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

/** It listens for `change` and not `input`, so that a half-typed number starts no count. */
export function SizeField({ supply: { source, size }, onChange, onProblem }: Props): VNode {
  const field = useRef<HTMLInputElement>(null);
  // A `value` prop would overwrite the visitor's typing each time that a counted row arrives.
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
