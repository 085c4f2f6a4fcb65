import type { Config } from '@netlify/functions';
import * as cheat from '../../../netlify/functions/cheat.ts';
import * as check from '../../../netlify/functions/check.ts';
import * as colours from '../../../netlify/functions/colours.ts';
import * as openapi from '../../../netlify/functions/openapi.ts';
import * as pages from '../../../netlify/functions/pages.ts';
import * as preview from '../../../netlify/functions/preview.ts';
import type { App } from '../../shared/http/context.ts';

interface NetlifyFunction {
  readonly default: App;
  readonly config: Config;
}

export const functionFor = routeTo([colours, pages, check, preview, cheat, openapi]);

/** Finds the function for a path from each one's own `config`, as Netlify does. */
function routeTo(functions: readonly NetlifyFunction[]): (path: string) => App | undefined {
  const routes = functions.map(({ default: app, config }) => ({
    app,
    included: toPattern(config.path),
    excluded: toPattern(config.excludedPath),
  }));
  return (path) =>
    routes.find(({ included, excluded }) => included.test(path) && !excluded.test(path))?.app;
}

/** Our paths use no pattern but `*`. */
function toPattern(paths: string | readonly string[] = []): RegExp {
  const choices = [paths].flat().map((path) => path.replaceAll('.', '\\.').replaceAll('*', '.*'));
  return choices.length > 0 ? new RegExp(`^(${choices.join('|')})/?$`) : /(?!)/;
}
