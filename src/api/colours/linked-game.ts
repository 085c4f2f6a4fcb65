import type { Game } from '../../colours/game.ts';
import { DAMAGED_LINK, parsePermalink, splitEnding } from '../../colours/permalink.ts';
import { Refusal } from '../http/refusal.ts';

export function linkedGame(url: URL): { game: Game; ending: string | undefined } {
  const { path, ending } = splitEnding(url.pathname);
  const game = parsePermalink(path);
  if (!game) throw new Refusal(404, DAMAGED_LINK);
  return { game, ending };
}
