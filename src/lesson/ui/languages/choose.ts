import { CATALOGUES } from '#catalogues';
import { at } from '../../../shared/lists.ts';
import type { LessonLanguage } from './words.ts';

const NAMES = Object.fromEntries(
  Object.entries(CATALOGUES).map(([code, { name }]) => [code, name]),
);

/** Chooses the first tag, such as `de-AT`, that has a catalogue. The fallback is English. */
export function chooseLanguage(tags: readonly string[]): LessonLanguage {
  const wanted = [...tags, 'en'].flatMap((tag) => {
    const whole = tag.trim().toLowerCase().replace('_', '-');
    return [whole, whole.replace(/-.*/, '')];
  });
  const found = wanted.flatMap((tag) =>
    Object.entries(CATALOGUES).filter(([code]) => code.toLowerCase() === tag),
  );
  const [code, catalogue] = at(found, 0);
  return { ...catalogue, code, choices: NAMES };
}
