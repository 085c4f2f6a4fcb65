import type { Routes } from '../http/context.ts';
import { oddsRoute } from './odds.ts';
import { permalinkRoute } from './permalink.tsx';
import { playRoute } from './play.tsx';

export const colourRoutes: Routes = {
  '/api/play': { GET: playRoute, POST: playRoute },
  '/api/odds': { GET: oddsRoute },
  '/g/*': { GET: permalinkRoute },
};
