import { render } from 'preact';
import { splitLink } from '../../../shared/links.ts';
import { publicLink } from '../../../shared/ui/browser.ts';
import { guardedRender } from '../../../shared/ui/translators.ts';
import { askEngine } from '../engine/ask-engine.ts';
import { NoGame } from '../no-game.tsx';
import { ReplayView } from './replay-view.tsx';

// With no network, the service worker answers a replay's link with the page that runs this.

const root = document.getElementById('replay');
const [, code] = splitLink(location.pathname).path.split('/cheat/replay/');

async function show(): Promise<void> {
  if (!code) return location.replace('/cheat');
  const { origin } = new URL(publicLink('/', {}));
  const answer = await askEngine((engine) => engine.replay(code, origin));
  const screen = answer.ok ? (
    <ReplayView replay={answer.value} />
  ) : (
    <NoGame problem={answer.problem} onRetry={show} />
  );
  document.getElementById('waiting')?.remove();
  if (root) guardedRender(() => render(screen, root));
}

void show();
