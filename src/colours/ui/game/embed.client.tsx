import type { VNode } from 'preact';
import { classNames } from '../../../shared/ui/class-names.ts';
import { hydrateIsland } from '../../../shared/ui/island.tsx';
import { PlaybackControls } from '../../../shared/ui/playback/controls.tsx';
import type { GameReport } from '../../report.ts';
import { fullTitleOf, ONLOOKER_VOICE, ruleOf } from '../wording.ts';
import { englishCommentary } from './commentary.ts';
import { leaveSandbox } from './sandbox.ts';
import { GameStage } from './stage.tsx';
import { useGamePlayback } from './use-game-playback.ts';

export function CompactGame({ game }: { readonly game: GameReport }): VNode {
  const playback = useGamePlayback(game);
  return (
    <div
      class={classNames('stack compact', !playback.started && 'waiting')}
      data-speed={playback.speed}
    >
      <h1 class="unseen">{fullTitleOf(game)}</h1>
      <p class="rule">{ruleOf(game)}</p>
      <GameStage
        game={game}
        playback={playback}
        commentary={englishCommentary(game, ONLOOKER_VOICE)}
      />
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
