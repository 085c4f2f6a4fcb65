import { h, render } from 'preact';
import { TableLoader } from '../ui/cheat/table-loader.tsx';

const root = document.getElementById('table');
let id = '';

function open(): void {
  // The skip link changes the fragment too, and must not lose the game.
  if (location.hash === '#main' && id) history.replaceState(null, '', `#${id}`);
  id = location.hash.slice(1);
  if (root) render(h(TableLoader, { id, key: id }), root);
}

addEventListener('hashchange', open);
open();
