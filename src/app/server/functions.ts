import * as cheat from '../../../netlify/functions/cheat.ts';
import * as check from '../../../netlify/functions/check.ts';
import * as colours from '../../../netlify/functions/colours.ts';
import * as openapi from '../../../netlify/functions/openapi.ts';
import * as pages from '../../../netlify/functions/pages.ts';
import * as preview from '../../../netlify/functions/preview.ts';
import type { App } from '../../shared/http/context.ts';

const FUNCTIONS = { colours, pages, check, preview, cheat, openapi };
export type FunctionName = keyof typeof FUNCTIONS;

const PATTERNS = Object.entries(FUNCTIONS).map(([name, { config }]) => ({
  name: name as FunctionName,
  included: toPattern(config.path),
  excluded: toPattern(config.excludedPath),
}));

/** Finds the function for a path from each one's own `config`, as Netlify does. */
export function functionNameFor(path: string): FunctionName | undefined {
  return PATTERNS.find(({ included, excluded }) => included.test(path) && !excluded.test(path))
    ?.name;
}

export function functionFor(path: string): App | undefined {
  const name = functionNameFor(path);
  return name && FUNCTIONS[name].default;
}

/** Our paths use no pattern but `*`. */
function toPattern(paths: string | readonly string[] = []): RegExp {
  const choices = [paths].flat().map((path) => path.replaceAll('.', '\\.').replaceAll('*', '.*'));
  return choices.length > 0 ? new RegExp(`^(${choices.join('|')})/?$`) : /(?!)/;
}
