import type { VNode } from 'preact';
import { classes } from '../../../shared/ui/class-names.ts';
import { hydrateIsland } from '../../../shared/ui/island.tsx';
import { PlaybackControls } from '../../../shared/ui/playback/controls.tsx';
import type { GameReport } from '../../report.ts';
import { fullTitleOf, ruleOf, TO_ANYONE } from '../wording.ts';
import { commentOn } from './commentary.ts';
import { leaveSandbox } from './sandbox.ts';
import { Stage } from './stage.tsx';
import { useDealing } from './use-dealing.ts';

/** A game for a frame in another site: the rule, the felt and the controls. */
export function CompactGame({ game }: { readonly game: GameReport }): VNode {
  const playback = useDealing(game);
  return (
    <div class={classes('compact', !playback.started && 'waiting')} data-speed={playback.speed}>
      <h1 class="unseen">{fullTitleOf(game)}</h1>
      <p class="rule">{ruleOf(game)}</p>
      <Stage game={game} playback={playback} commentary={commentOn(game, TO_ANYONE)} />
      <PlaybackControls playback={playback} />
      <a
        href={game.permalink}
        target="_blank"
        rel="noopener"
        onClick={(event) => leaveSandbox(event, game.permalink)}
      >
        Open it in Same Deal, and play
      </a>
    </div>
  );
}

hydrateIsland('compact-game', CompactGame);
