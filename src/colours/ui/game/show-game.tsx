import { render } from 'preact';
import type { PickMethod } from '../../match-up.ts';
import { analyseGame } from '../../odds/analysis.ts';
import type { GameReport } from '../../report.ts';
import { titleOf } from '../wording.ts';
import { GameReplay } from './game-replay.tsx';

/** Renders a game's page in the browser, and returns a function that unmounts it. */
export function showGame(game: GameReport, method: PickMethod, root: HTMLElement): () => void {
  document.title = `${titleOf(game)} · Same Deal`;
  render(<GameReplay game={game} analysis={analyseGame(game)} dealt={method} />, root);
  root.querySelector('h1')?.focus();
  scrollTo(0, 0);
  return () => render(null, root);
}
