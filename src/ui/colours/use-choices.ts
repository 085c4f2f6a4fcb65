import type { RefObject } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { pageQuery } from '../site/browser.ts';
import { recall, remember } from '../site/remember.ts';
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
    setChoices(choicesFrom(new Map([...start, ...editsIn(form.current)])));
  }, [form, preset]);

  function change(changed: Partial<FormChoices>): void {
    const next = { ...choices, ...changed };
    setChoices(next);
    remember(KEY, { address: address(), fields: fieldsOf(next) }, 'sessionStorage');
  }
  return [choices, change];
}

function address(): string {
  return location.pathname + location.search;
}

/** Only for a return to this very page. A link that is followed afresh means what it says. */
function keptFields(): Fields | undefined {
  const [visit] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  const kept = recall(KEY, 'sessionStorage') as { address?: string; fields?: object } | null;
  if (visit?.type === 'navigate') remember(KEY, null, 'sessionStorage');
  else if (kept?.address === address()) {
    return Object.entries(kept.fields ?? {}).map(([name, value]) => [name, String(value)]);
  }
  return undefined;
}

function editsIn(form: HTMLFormElement | null): Fields {
  return Array.from(form?.querySelectorAll<HTMLInputElement>('input, textarea') ?? [])
    .filter((it) =>
      it.type === 'radio' ? it.checked && !it.defaultChecked : it.value !== it.defaultValue,
    )
    .map(({ name, value }) => [name, value]);
}
