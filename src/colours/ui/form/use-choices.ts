import type { RefObject } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { pageQuery } from '../../../shared/ui/browser.ts';
import { keepDraft, keptDraft } from '../../../shared/ui/drafts.ts';
import { choicesFrom, type FormChoices, fieldsOf } from './choices.ts';

type Fields = readonly (readonly [string, string])[];

const KEY = 'form';

/** The form's choices, which outlast a reload. They start from `preset`, or else from the query. */
export function useChoices(
  form: RefObject<HTMLFormElement>,
  preset: FormChoices | undefined,
): [FormChoices, (changed: Partial<FormChoices>) => void] {
  const [choices, setChoices] = useState(preset ?? choicesFrom(new Map()));

  useLayoutEffect(() => {
    const start = keptFields() ?? (preset ? Object.entries(fieldsOf(preset)) : pageQuery());
    // On a slow line the visitor may have started before this script did.
    change(choicesFrom(new Map([...start, ...editsIn(form.current)])));
  }, [form, preset]);

  function change(changed: Partial<FormChoices>): void {
    const next = { ...choices, ...changed };
    setChoices(next);
    keepDraft(KEY, fieldsOf(next));
  }
  return [choices, change];
}

function keptFields(): Fields | undefined {
  const kept = keptDraft(KEY);
  return kept && Object.entries(kept).map(([name, value]) => [name, String(value)]);
}

function editsIn(form: HTMLFormElement | null): Fields {
  return Array.from(form?.querySelectorAll<HTMLInputElement>('input, textarea') ?? [])
    .filter((it) =>
      it.type === 'radio' ? it.checked && !it.defaultChecked : it.value !== it.defaultValue,
    )
    .map(({ name, value }) => [name, value]);
}
