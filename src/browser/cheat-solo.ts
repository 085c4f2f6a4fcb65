import { h, render } from 'preact';
import { linkedGame } from '../ui/cheat/solo/links.ts';
import { SoloLoader } from '../ui/cheat/solo/solo-loader.tsx';
import { draw } from '../ui/site/translators.ts';

const root = document.getElementById('table');

function open(): void {
  const game = linkedGame();
  if ('replay' in game) location.replace(game.replay);
  else if (root) draw(() => render(h(SoloLoader, { id: game.id, key: game.id }), root));
}

addEventListener('hashchange', open);
open();
