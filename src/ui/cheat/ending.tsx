import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { HUMAN } from '../../cheat/levels.ts';
import { TURN_LIMIT } from '../../cheat/rules.ts';
import type { FinishedView } from '../../cheat/schemas.ts';
import { hexDigest } from '../../util/digest.ts';
import { grouped } from '../../util/figures.ts';
import { at } from '../../util/lists.ts';
import { savedGames } from './saved-games.ts';
import { ScoreForm } from './score-form.tsx';
import { Standings } from './standings.tsx';

const HEADLINES: Record<number, string> = { 1: 'You win!', 2: 'You come second' };

export function Ending({
  view,
  news,
}: {
  readonly view: FinishedView;
  readonly news: string;
}): VNode {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => heading.current?.focus(), []);
  const { place } = at(view.seats, HUMAN);
  return (
    <div class="stack">
      <div class="felt example">
        <h2 class="verdict" tabIndex={-1} ref={heading}>
          <strong>{place ? HEADLINES[place] : 'You lose'}</strong>
        </h2>
        <p>
          {news}{' '}
          {view.turns >= TURN_LIMIT &&
            `The game stopped at ${grouped(TURN_LIMIT)} turns, and the open places went to the fewest cards.`}
        </p>
      </div>
      {view.earnsScore && <ScoreForm view={view} />}
      {place === 1 && !view.ranked && (
        <p>This game had a chosen seed, so it earns no high score.</p>
      )}
      <section class="panel stack">
        <Standings seats={view.seats} />
        <SeedCheck view={view} />
        <p class="actions">
          <a class="button primary" href={new URL(view.permalink).pathname}>
            Watch the replay
          </a>
          <a class="button" href={`/cheat?level=${view.level}`}>
            New game
          </a>
        </p>
      </section>
    </div>
  );
}

function SeedCheck({ view }: { readonly view: FinishedView }): VNode {
  const promised = savedGames().find((game) => game.id === view.id)?.commitment ?? view.commitment;
  return (
    <p class="hint">
      The seed was{' '}
      <code>
        <bdi>{view.seed}</bdi>
      </code>
      . Your browser hashed it: it{' '}
      <b>{hexDigest(view.seed) === promised ? 'matches' : 'does not match'}</b> the commitment{' '}
      <code>{promised.slice(0, 12)}…</code> made when the game began.
    </p>
  );
}
