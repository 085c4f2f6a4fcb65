/** The static pages that any site may frame. A final `*` stands for the rest of a path. */
export const FRAMEABLE_PAGES = ['/', '/odds', '/odds/*'];

/** With any of these in its query, the home page comes from the function at `FORM_PATH`. */
export const FORM_FIELDS = ['user', 'computer', 'opponent', 'scoring', 'length', 'seed', 'deck'];
export const FORM_PATH = '/deal';

/** Netlify's `_redirects`. Its matcher lets a rule through whatever other fields the query has. */
export function formatRewrites(): string {
  return FORM_FIELDS.map((name) => `/ ${name}=:${name} ${FORM_PATH} 200!\n`).join('');
}
