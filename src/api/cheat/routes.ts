import type { Routes } from '../http/context.ts';
import { withStorage } from '../storage.ts';
import { moveRoute, resumeRoute, startRoute } from './games.ts';
import { replayRoutes } from './replay.tsx';
import { saveScoreRoute, scoresRoute } from './scores.ts';

export const cheatRoutes: Routes = {
  '/api/cheat/games': { POST: withStorage(startRoute) },
  '/api/cheat/games/:id': { GET: withStorage(resumeRoute) },
  '/api/cheat/games/:id/moves': { POST: withStorage(moveRoute) },
  '/api/cheat/games/:id/score': { POST: withStorage(saveScoreRoute) },
  '/api/cheat/scores': { GET: withStorage(scoresRoute) },
  ...replayRoutes(),
};
