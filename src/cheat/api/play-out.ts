import type { RequestContext } from '../../shared/http/context.ts';
import { type CheatGame, playOutGame } from '../game.ts';
import { PLAYERS } from '../players/levels.ts';
import type { SharedTable } from '../tables/table.ts';
import { playOutTable } from '../tables/turns.ts';

/** The slow end of a game, when only computers are left. It takes and gives plain data. */
export interface PlayOutJobs {
  game(game: CheatGame): CheatGame | Promise<CheatGame>;
  table(table: SharedTable): SharedTable | Promise<SharedTable>;
}

declare module '../../shared/http/context.ts' {
  interface HostContext {
    /** The local server runs these on other threads. */
    readonly playOut?: PlayOutJobs;
  }
}

export const PLAY_OUT: PlayOutJobs = {
  game: (game) => playOutGame(game, PLAYERS[game.level]),
  table: playOutTable,
};

export function playOutJobs({ host }: RequestContext): PlayOutJobs {
  return host.playOut ?? PLAY_OUT;
}
