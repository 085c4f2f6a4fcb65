import type { VNode } from 'preact';
import { keysOf } from '../../../shared/lists.ts';
import { useShortcuts } from '../../../shared/ui/browser.ts';

interface KeyBinding {
  /** Values of `KeyboardEvent.key`, in any letter case. */
  readonly keys: readonly string[];
  /** How to list the keys, if not as they are. */
  readonly shown?: readonly string[];
  readonly does: string;
}

/** Every key of the table. The controls listen for these, and the pages list them. */
export const KEYS = {
  rank: {
    keys: [...'A234567890JQK'],
    shown: ['A', '2–9', '0', 'J', 'Q', 'K'],
    does: 'Choose a rank (0 is ten), or bluff with a card of one that you may not claim',
  },
  along: { keys: ['ArrowLeft', 'ArrowRight'], shown: ['←', '→'], does: 'Move along your hand' },
  across: { keys: ['ArrowUp', 'ArrowDown'], shown: ['↑', '↓'], does: 'Move between its rows' },
  // A card is a button, so the browser handles this one.
  choose: { keys: ['Space'], does: 'Choose that card, or put it back' },
  clear: { keys: ['X'], does: 'Put all your cards back' },
  lay: { keys: ['L'], does: 'Lay the chosen cards' },
  skip: { keys: ['S'], does: 'Skip, in Bluff' },
  call: { keys: ['C'], does: 'Call “Cheat!”' },
  pass: { keys: ['P'], does: 'Let a claim pass' },
  hold: { keys: ['H'], does: 'Hold the timer, when playing alone' },
  hand: { keys: ['Y'], does: 'Read out your hand' },
  pile: { keys: ['T'], does: 'Read out the pile' },
  claim: { keys: ['R'], does: 'Read out the last claim' },
  counts: { keys: ['E'], does: 'Read out everyone’s counts' },
  turn: { keys: ['W'], does: 'Read out whose turn it is' },
  help: { keys: ['?'], does: 'List the keys' },
} as const satisfies Record<string, KeyBinding>;

type Command = keyof typeof KEYS;

/** `index` says which of the command's keys was pressed. */
type KeyAction = (press: KeyboardEvent, index: number) => void;

/** Listens for these commands' keys, except in the elements that `except` selects. */
export function useKeys(
  actions: Partial<Record<Command, KeyAction | false>>,
  except = 'dialog, dialog *',
): void {
  const shortcuts = keysOf(KEYS).flatMap((command) => {
    const action = actions[command];
    if (!action) return [];
    return KEYS[command].keys.map((key, index) => [
      key.toLowerCase(),
      (press: KeyboardEvent) => action(press, index),
    ]);
  });
  useShortcuts(Object.fromEntries(shortcuts), except);
}

export function keyOf(command: Command): string {
  return KEYS[command].keys[0];
}

export function KeyList(): VNode {
  return (
    <>
      <dl class="key-list">
        {Object.values<KeyBinding>(KEYS).map(({ keys, shown = keys, does }) => (
          <div key={does}>
            <dt>
              {shown.map((key) => (
                <kbd key={key}>{key}</kbd>
              ))}
            </dt>
            <dd>{does}</dd>
          </div>
        ))}
      </dl>
      <p class="hint">
        Reading out needs a screen reader. If yours keeps these keys for itself, press Tab until you
        are in your hand. On a phone, use the buttons that follow your moves.
      </p>
    </>
  );
}
