import { readFileSync } from 'node:fs';
import { generate, parse, walk } from 'css-tree';
import { assets } from '../../build/assets.js';

function selectorsIn(url) {
  const selectors = [];
  walk(parse(readFileSync(`dist${url}`, 'utf8')), function (node) {
    if (node.type === 'Rule' && this.atrule?.name !== 'keyframes')
      selectors.push(generate(node.prelude).replace(/::?(before|after|marker|backdrop)\b/g, ''));
  });
  return selectors;
}

const { site: _, noscript: __, ...optional } = assets.sheets;
const SHEETS = Object.values(optional).map((url) => [url, selectorsIn(url)]);

/** The rules that would style something on a page, from the stylesheets that it has not loaded. */
export async function unloadedRules(page) {
  const find = (sheets) => {
    // A copy of the release has a prefix to each name.
    const isLinked = (url) => document.querySelector(`link[href$="${url.split('/').at(-1)}"]`);
    const loaded = sheets.filter(([url]) => isLinked(url));
    const rules = new Set(loaded.flatMap(([, selectors]) => selectors));
    return sheets.flatMap(([url, selectors]) =>
      selectors
        .filter((it) => !rules.has(it) && document.querySelector(it))
        .map((it) => `${location.pathname} lacks ${url} for ${it}`),
    );
  };
  // A test may end with its page closed, or on the way to another.
  return page.evaluate(find, SHEETS).catch((error) => {
    if (/closed|destroyed/.test(error.message)) return [];
    throw error;
  });
}
