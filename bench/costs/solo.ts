import { parseSeed } from '../../src/cards/seed.ts';
import { type Stream, seededStream } from '../../src/cards/stream.ts';
import type { Move } from '../../src/cheat/dealer.ts';
import { makeMove, newGame, playOutGame } from '../../src/cheat/game.ts';
import { RULES_V1 } from '../../src/cheat/house-rules.ts';
import { PLAYERS } from '../../src/cheat/players/levels.ts';
import { isOver } from '../../src/cheat/rules.ts';
import type { GameView } from '../../src/cheat/schemas.ts';
import { type SeatView, viewOf } from '../../src/cheat/view.ts';
import { careful } from '../rivals.ts';
import { thinkingMs } from './evening.ts';
import type { MeteredSite } from './metered-site.ts';

const GAMES = 10;
const BETWEEN_GAMES_MS = 3_600_000;

function moveFor(view: SeatView, isAskedToCall: boolean, randomBelow: Stream): Move {
  if (!isAskedToCall) return { type: 'play', ...careful.play(view, randomBelow) };
  return { type: view.claim && careful.calls(view, view.claim, randomBelow) ? 'call' : 'pass' };
}

/** The seed keeps the count the same at each run. A ranked game makes the same requests. */
async function playGame(site: MeteredSite, label: string): Promise<void> {
  const terms = { level: 'normal', seed: parseSeed(label) } as const;
  const randomBelow = seededStream(terms.seed, 'human');
  const { id } = await site.ask<GameView>('/api/cheat/games', terms);
  let game = newGame({ ...terms, ranked: false, rules: RULES_V1 });
  while (!isOver(game.state)) {
    const move = moveFor(viewOf(game.state, game.seat), Boolean(game.state.open), randomBelow);
    await site.timeline.sleep(thinkingMs(move.type === 'play' ? 'play' : 'call', randomBelow));
    await site.ask(`/api/cheat/games/${id}/moves`, { step: game.step, ...move });
    game = playOutGame(makeMove(game, move, PLAYERS.normal), PLAYERS.normal);
  }
}

/** Solo games on the server, far enough apart that each has to wake the database. */
export async function playRankedGames(site: MeteredSite): Promise<void> {
  for (let n = 0; n < GAMES; n++) {
    await playGame(site, `solo-${n}`);
    await site.timeline.sleep(BETWEEN_GAMES_MS);
  }
}
