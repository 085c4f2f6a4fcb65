import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { classNames } from './class-names.ts';
import { readStored, writeStored } from './storage.ts';

/** A value and its label. */
export type Option<T> = readonly [value: T, label: string];

/** A number that this browser remembers between visits. */
export function useSetting(
  key: string,
  options: readonly Option<number>[],
  initial: number,
): [number, (value: number) => void] {
  const [value, setValue] = useState(initial);
  useLayoutEffect(() => {
    const saved = readStored(key);
    setValue(options.find(([option]) => option === saved)?.[0] ?? initial);
  }, [key, options, initial]);
  const change = (next: number): void => {
    setValue(next);
    writeStored(key, next);
  };
  return [value, change];
}

interface Props<T> {
  readonly label: string;
  readonly options: readonly Option<T>[];
  readonly value: T;
  readonly onChange: (value: T) => void;
}

export function Select<T extends string | number>({
  label,
  options,
  value,
  onChange,
}: Props<T>): VNode {
  return (
    <label class="select">
      <span>{label}</span>
      <select
        value={value}
        onChange={({ currentTarget }) =>
          onChange(options[currentTarget.selectedIndex]?.[0] ?? value)
        }
      >
        {options.map(([option, text]) => (
          <option key={option} value={option}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}

export interface SwitchProps<T> extends Props<T> {
  readonly name: string;
  /** Keeps it out of what the form round it posts. */
  readonly isLocal?: boolean;
}

/** The props that tie a switch to one field of a form's state. */
export function bind<State, Name extends keyof State & string>(
  state: State,
  name: Name,
  change: (changed: Record<Name, State[Name]>) => void,
): Pick<SwitchProps<State[Name]>, 'name' | 'value' | 'onChange'> {
  return {
    name,
    value: state[name],
    onChange: (value) => change({ [name]: value } as Record<Name, State[Name]>),
  };
}

/** Radio buttons in one bar. */
export function Switch<T extends string | number>(props: SwitchProps<T>): VNode {
  const { label, name, options, value, onChange } = props;
  return (
    <fieldset class={classNames('switch', options.length > 3 && 'many')}>
      <legend>{label}</legend>
      <div>
        {options.map(([option, text]) => (
          <label key={option}>
            <input
              type="radio"
              name={name}
              form={props.isLocal ? 'none' : undefined}
              value={option}
              checked={option === value}
              onChange={() => onChange(option)}
            />
            <span>{text}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}
