import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { pageQuery, updateQuery } from '../../../shared/ui/browser.ts';
import { readStored, writeStored } from '../../../shared/ui/storage.ts';
import { useWords } from './words.ts';

const KEY = 'language';

function reloadIn(lang: string): void {
  updateQuery({ lang });
  location.reload();
}

/** The choice is saved in case the pupil scans the code again, but `?lang=` overrides it. */
export function LanguageSwitch(): VNode {
  const words = useWords();
  const { code, choices } = words.language;

  useLayoutEffect(() => {
    const saved = Object.keys(choices).find((choice) => choice === readStored(KEY));
    if (saved && saved !== code && !pageQuery().has('lang')) reloadIn(saved);
  }, []);

  function onChange({ currentTarget: { value } }: { currentTarget: HTMLSelectElement }): void {
    writeStored(KEY, value);
    reloadIn(value);
  }

  return (
    <select
      class="languages notranslate"
      aria-label={words.say('page.language')}
      onChange={onChange}
    >
      {Object.entries(choices).map(([choice, name]) => (
        <option key={choice} value={choice} lang={choice} selected={choice === code}>
          {name}
        </option>
      ))}
    </select>
  );
}
