import type { VNode } from 'preact';
import { keysOf } from '../../../shared/lists.ts';
import { announce } from './announcer.tsx';
import { KEYS, keyOf, useKeys } from './keys.tsx';

type Readout = 'hand' | 'pile' | 'claim' | 'counts' | 'turn';
export type Answers = Readonly<Record<Readout, string>>;

interface Props {
  readonly answers: Answers;
  readonly onAsk: () => void;
}

/** Reads out part of the table. Each key has a button too, for a screen reader with no keyboard. */
export function Readouts({ answers, onAsk }: Props): VNode {
  const readouts = keysOf(answers);
  function read(readout: Readout): void {
    announce(answers[readout]);
    onAsk();
  }
  useKeys(
    Object.fromEntries(
      readouts.map((it) => [it, ({ repeat }: KeyboardEvent) => repeat || read(it)]),
    ),
  );
  return (
    <div class="readouts unseen">
      {readouts.map((it) => (
        <button key={it} type="button" aria-keyshortcuts={keyOf(it)} onClick={() => read(it)}>
          {KEYS[it].does} <kbd>{keyOf(it)}</kbd>
        </button>
      ))}
    </div>
  );
}
