import { render } from 'preact';
import type { Picked } from '../../match-up.ts';
import { hindsightOf } from '../../odds/hindsight.ts';
import type { GameReport } from '../../report.ts';
import { titleOf } from '../wording.ts';
import { GameReplay } from './game-replay.tsx';

/** Draws the game page in the browser, and gives the means to take it down again. */
export function showGame(game: GameReport, picked: Picked, root: HTMLElement): () => void {
  document.title = `${titleOf(game)} · Same Deal`;
  render(<GameReplay game={game} hindsight={hindsightOf(game)} dealt={picked} />, root);
  root.querySelector('h1')?.focus();
  scrollTo(0, 0);
  return () => render(null, root);
}
