import type { Routes } from '../http/context.ts';
import { withStorage } from '../storage.ts';
import { INVITE_PATH } from './access.ts';
import { inviteRoute } from './invite.tsx';
import {
  comeBackRoute,
  moveRoute,
  nudgeRoute,
  reactionRoute,
  rematchRoute,
  startRoute,
  stepAwayRoute,
  termsRoute,
} from './play.ts';
import { pollRoute } from './poll.ts';
import { joinRoute, makeRoute, vacateRoute } from './seats.ts';

const TABLE = '/api/cheat/tables/:id';

export const tableRoutes: Routes = {
  [`${INVITE_PATH}*`]: { GET: inviteRoute },
  '/api/cheat/tables': { POST: withStorage(makeRoute) },
  [TABLE]: { GET: withStorage(pollRoute) },
  [`${TABLE}/players`]: { POST: withStorage(joinRoute) },
  [`${TABLE}/players/:seat`]: { DELETE: withStorage(vacateRoute) },
  [`${TABLE}/rules`]: { POST: withStorage(termsRoute) },
  [`${TABLE}/nudge`]: { POST: withStorage(nudgeRoute) },
  [`${TABLE}/start`]: { POST: withStorage(startRoute) },
  [`${TABLE}/moves`]: { POST: withStorage(moveRoute) },
  [`${TABLE}/reactions`]: { POST: withStorage(reactionRoute) },
  [`${TABLE}/away`]: { POST: withStorage(stepAwayRoute), DELETE: withStorage(comeBackRoute) },
  [`${TABLE}/rematch`]: { POST: withStorage(rematchRoute) },
};
