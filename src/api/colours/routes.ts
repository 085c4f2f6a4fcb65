import type { Routes } from '../http/context.ts';
import { answerRoute, challengeRoute } from './challenges.tsx';
import { formRoute } from './form.tsx';
import { oddsRoute } from './odds.ts';
import { permalinkRoute } from './permalink.tsx';
import { playRoute } from './play.ts';
import { classLinkRoute, dealTenRoute, formQueryRoute, setUpRoute, tenRoute } from './set-ups.tsx';

export const colourRoutes: Routes = {
  '/api/play': { GET: formRoute(playRoute), POST: formRoute(playRoute) },
  '/api/odds': { GET: oddsRoute },
  '/g/*': { GET: permalinkRoute },
};

/** For browsers, and so not in the OpenAPI document. */
export const colourPageRoutes: Routes = {
  // A rewrite brings `/` here when it has a query. The host may pass either path.
  '/': { GET: formQueryRoute },
  '/deal': { GET: formQueryRoute, POST: formRoute(classLinkRoute) },
  '/deal/*': { GET: setUpRoute },
  '/ten': { GET: formRoute(dealTenRoute), POST: formRoute(dealTenRoute) },
  '/ten/*': { GET: tenRoute },
  '/try/*': { GET: challengeRoute, POST: answerRoute },
};
