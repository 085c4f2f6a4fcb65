/** With any of these in its query, the home page comes from the function at `FORM_PATH`. */
export const FORM_FIELDS = ['user', 'computer', 'opponent', 'scoring', 'length', 'seed', 'deck'];
export const FORM_PATH = '/deal';

/** Netlify's `_redirects`. It matches a whole set of parameters, so each set has a rule, the longest first. */
export function formatRewrites(): string {
  return FORM_FIELDS.reduce<string[][]>(
    (sets, name) => sets.flatMap((set) => [[...set, name], set]),
    [[]],
  )
    .filter((set) => set.length > 0)
    .sort((a, b) => b.length - a.length)
    .map((set) => `/ ${set.map((name) => `${name}=:${name}`).join(' ')} ${FORM_PATH} 200!\n`)
    .join('');
}
