/** With any of these in its query, the home page comes from the function at `FORM_PATH`. */
export const FORM_FIELDS = ['user', 'computer', 'opponent', 'scoring', 'length', 'seed', 'deck'];
export const FORM_PATH = '/deal';

const UTM = ['utm_source', 'utm_medium', 'utm_campaign'];
/** What Facebook, Instagram, Google, newsletters and chatbots add to a link. */
const TRACKERS = [[], ['fbclid'], ['gclid'], ['utm_source'], UTM];

/**
 * Netlify's `_redirects`. A rule matches only a query with the very fields that it names, so each set
 * has one, the longest first.
 */
export function formatRewrites(): string {
  return FORM_FIELDS.reduce<string[][]>(
    (sets, name) => sets.flatMap((set) => [[...set, name], set]),
    [[]],
  )
    .filter((set) => set.length > 0)
    .flatMap((set) => TRACKERS.map((added) => [...set, ...added]))
    .sort((a, b) => b.length - a.length)
    .map((set) => `/ ${set.map((name) => `${name}=:${name}`).join(' ')} ${FORM_PATH} 200!\n`)
    .join('');
}
