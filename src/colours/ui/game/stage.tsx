import type { VNode } from 'preact';
import { CardFace } from '../../../cards/ui/card-face.tsx';
import { classNames } from '../../../shared/ui/class-names.ts';
import type { Playback } from '../../../shared/ui/playback/use-playback.ts';
import type { Game } from '../../game.ts';
import type { Side } from '../../match-up.ts';
import { type GameSnapshot, snapshotAt } from '../../snapshot.ts';
import { Chips } from '../chips.tsx';
import type { Commentary } from './commentary.ts';

const MOST_SHOWN = 6;
const LAST_SHOWN = 3;

interface PartProps {
  readonly game: Game;
  readonly snapshot: GameSnapshot;
  readonly commentary: Commentary;
  readonly isOver: boolean;
}

/** Shows both sides, with the pile between them during the game and the verdict after it. */
export function GameStage({
  game,
  playback,
  commentary,
}: {
  readonly game: Game;
  readonly commentary: Commentary;
  readonly playback: Pick<Playback, 'position' | 'length' | 'playing' | 'started'>;
}): VNode {
  const snapshot = snapshotAt(game, playback.position);
  const isOver = playback.position === playback.length;
  const props = { game, snapshot, commentary, isOver };
  return (
    <div class="felt stage">
      <SideRow side="computer" {...props} />
      <div class="middle spoiler">
        {isOver ? <Verdict {...props} /> : <Pile {...props} isPlaying={playback.playing} />}
      </div>
      <SideRow side="user" {...props} />
      <p class="unseen" role="status">
        {playback.started && commentary.announce(snapshot, isOver)}
      </p>
    </div>
  );
}

function Verdict({ snapshot, commentary }: PartProps): VNode {
  return (
    <>
      <p class="verdict">
        <strong>{commentary.verdict}</strong> {commentary.score}
      </p>
      <div class="pile last">
        {snapshot.pile.slice(-LAST_SHOWN).map((card) => (
          <span key={card} class="slot">
            <CardFace card={card} nameOf={commentary.nameCard} />
          </span>
        ))}
      </div>
    </>
  );
}

function SideRow({ side, game, snapshot, commentary, isOver }: PartProps & { side: Side }): VNode {
  const isAhead = (isOver ? game.outcome : snapshot.winner) === side;
  return (
    <div class={classNames('seat', side, isAhead && 'ahead')}>
      <span class="who">{commentary.names[side]}</span>
      <Chips
        sequence={game[side]}
        label={commentary.namePick(game[side])}
        lit={isOver || snapshot.pile.length === 0 ? game[side].length : snapshot.matched[side]}
      />
      <span class="points spoiler" key={snapshot.score[side]}>
        {commentary.points(snapshot.score[side])}
      </span>
    </div>
  );
}

function Pile({
  game,
  snapshot,
  commentary,
  isPlaying,
}: PartProps & { isPlaying: boolean }): VNode {
  const { pile, winner } = snapshot;
  const shown = pile.slice(-MOST_SHOWN);
  const caption = commentary.caption(snapshot);
  return (
    <>
      <div class="stock" aria-hidden="true">
        <CardFace card={null} />
      </div>
      <div class={classNames('pile', isPlaying && winner && `to-${winner}`)} key={pile[0]}>
        {shown.map((card, index) => (
          <span
            key={card}
            class={classNames(
              'slot',
              winner && index >= shown.length - game.user.length && 'marked',
            )}
          >
            <CardFace card={card} nameOf={commentary.nameCard} />
          </span>
        ))}
      </div>
      <p class="caption" key={caption}>
        {caption}
      </p>
    </>
  );
}
