import type { Routes } from '../http/context.ts';
import { withStorage } from '../storage.ts';
import { gamesRoute, joinRoute, pollRoute, rosterRoute } from './pupil.ts';
import { csvRoute, deleteRoute, lockRoute, makeRoute, removeRoute, stageRoute } from './teacher.ts';

export const classRoutes: Routes = {
  '/api/classes': { POST: withStorage(makeRoute) },
  '/api/classes/:id': { GET: withStorage(pollRoute), DELETE: withStorage(deleteRoute) },
  '/api/classes/:id/pupils': { GET: withStorage(rosterRoute), POST: withStorage(joinRoute) },
  '/api/classes/:id/pupils/:pupil': { DELETE: withStorage(removeRoute) },
  '/api/classes/:id/stage': { POST: withStorage(stageRoute) },
  '/api/classes/:id/lock': {
    POST: withStorage(lockRoute({ locked: true })),
    DELETE: withStorage(lockRoute({ locked: false })),
  },
  '/api/classes/:id/games': { POST: withStorage(gamesRoute) },
  '/api/classes/:id/games.csv': { GET: withStorage(csvRoute) },
};
