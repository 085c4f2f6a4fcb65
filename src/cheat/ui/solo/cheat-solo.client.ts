import { h, render } from 'preact';
import { guardedRender } from '../../../shared/ui/translators.ts';
import { linkedGame } from './links.ts';
import { SoloLoader } from './solo-loader.tsx';

const root = document.getElementById('table');

function open(): void {
  const game = linkedGame();
  if ('replay' in game) location.replace(game.replay);
  else if (root) guardedRender(() => render(h(SoloLoader, { id: game.id, key: game.id }), root));
}

addEventListener('hashchange', open);
open();
