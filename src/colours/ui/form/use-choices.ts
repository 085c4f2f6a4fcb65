import type { RefObject } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { pageQuery } from '../../../shared/ui/browser.ts';
import { loadDraft, saveDraft } from '../../../shared/ui/drafts.ts';
import { choicesFrom, type FormChoices, fieldsOf } from './choices.ts';

type FieldEntries = readonly (readonly [string, string])[];

const KEY = 'form';

/** The form's choices, restored after a reload. They start from `preset`, or else the query. */
export function useChoices(
  form: RefObject<HTMLFormElement>,
  preset: FormChoices | undefined,
): [FormChoices, (changed: Partial<FormChoices>) => void] {
  const [choices, setChoices] = useState(preset ?? choicesFrom(new Map()));

  useLayoutEffect(() => {
    const start = savedFields() ?? (preset ? Object.entries(fieldsOf(preset)) : pageQuery());
    // On a slow connection the visitor may have edited the form before this script ran.
    change(choicesFrom(new Map([...start, ...editsIn(form.current)])));
  }, [form, preset]);

  function change(changed: Partial<FormChoices>): void {
    const next = { ...choices, ...changed };
    setChoices(next);
    saveDraft(KEY, fieldsOf(next));
  }
  return [choices, change];
}

function savedFields(): FieldEntries | undefined {
  const saved = loadDraft(KEY);
  return saved && Object.entries(saved).map(([name, value]) => [name, String(value)]);
}

function editsIn(form: HTMLFormElement | null): FieldEntries {
  return Array.from(form?.querySelectorAll<HTMLInputElement>('input, textarea') ?? [])
    .filter((it) =>
      it.type === 'radio' ? it.checked && !it.defaultChecked : it.value !== it.defaultValue,
    )
    .map(({ name, value }) => [name, value]);
}
