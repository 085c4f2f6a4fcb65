import type { Handler, Routes } from '../http/context.ts';
import { formRoute } from './form.ts';
import { oddsRoute } from './odds.ts';
import { playRoute } from './play.ts';

const pages = (): Promise<typeof import('./pages.ts')> => import('./pages.ts');

function page(
  name: `${'permalink' | 'formQuery' | 'setUp' | 'ten' | 'challenge' | 'answer'}Route`,
): Handler {
  return async (context) => (await pages())[name](context);
}

function post(name: 'classLinkRoute' | 'dealTenRoute'): Handler {
  return formRoute(async (context, fields) => (await pages())[name](context, fields));
}

export const colourRoutes: Routes = {
  '/api/play': { GET: formRoute(playRoute), POST: formRoute(playRoute) },
  '/api/odds': { GET: oddsRoute },
  '/api/check': { POST: async (context) => (await import('./check.tsx')).checkRoute(context) },
  '/g/*': { GET: page('permalinkRoute') },
};

/** For browsers, and so not in the OpenAPI document. */
export const colourPageRoutes: Routes = {
  // A rewrite brings `/` here when it has a query. The host may pass either path.
  '/': { GET: page('formQueryRoute') },
  '/deal': { GET: page('formQueryRoute'), POST: post('classLinkRoute') },
  '/deal/*': { GET: page('setUpRoute') },
  '/ten': { GET: post('dealTenRoute'), POST: post('dealTenRoute') },
  '/ten/*': { GET: page('tenRoute') },
  '/try/*': { GET: page('challengeRoute'), POST: page('answerRoute') },
};
