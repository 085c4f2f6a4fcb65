import type { VNode } from 'preact';

interface Props {
  readonly name: string;
  readonly label: string;
  readonly hint?: string;
  readonly value: string;
  readonly onInput: (value: string) => void;
  readonly invalid?: boolean;
  readonly rows?: number;
}

export function TextField({ name, label, hint, value, onInput, invalid, rows }: Props): VNode {
  const shared = {
    id: `field-${name}`,
    name,
    value,
    // A phone that capitalises or corrects a seed deals another game.
    autocapitalize: 'off',
    autocomplete: 'off',
    spellcheck: false,
    'aria-invalid': invalid || undefined,
    'aria-describedby':
      [hint && `hint-${name}`, invalid && 'problem'].filter(Boolean).join(' ') || undefined,
    onInput: (event: { currentTarget: { value: string } }): void =>
      onInput(event.currentTarget.value),
  } as const;
  return (
    <div class="field">
      <label for={shared.id}>{label}</label>
      {rows ? <textarea rows={rows} {...shared} /> : <input type="text" {...shared} />}
      {hint && (
        <p class="hint" id={`hint-${name}`}>
          {hint}
        </p>
      )}
    </div>
  );
}
