import type { VNode } from 'preact';
import { CardFace } from '../../../cards/ui/card-face.tsx';
import { classes } from '../../../shared/ui/class-names.ts';
import type { Playback } from '../../../shared/ui/playback/use-playback.ts';
import type { Game } from '../../game.ts';
import type { Side } from '../../match-up.ts';
import { type Moment, momentAt } from '../../moment.ts';
import { Chips } from '../chips.tsx';
import type { Commentary } from './commentary.ts';

const MOST_SHOWN = 6;
const LAST_SHOWN = 3;

interface Scene {
  readonly game: Game;
  readonly moment: Moment;
  readonly commentary: Commentary;
  readonly isOver: boolean;
}

/** The felt: both sides, and between them the cards as they are turned, or the verdict. */
export function Stage({
  game,
  playback,
  commentary,
}: {
  readonly game: Game;
  readonly commentary: Commentary;
  readonly playback: Pick<Playback, 'position' | 'length' | 'playing' | 'started'>;
}): VNode {
  const moment = momentAt(game, playback.position);
  const isOver = playback.position === playback.length;
  const scene = { game, moment, commentary, isOver };
  return (
    <div class="felt stage">
      <Seat side="computer" {...scene} />
      <div class="middle spoiler">
        {isOver ? <Ending {...scene} /> : <Pile {...scene} sweeps={playback.playing} />}
      </div>
      <Seat side="user" {...scene} />
      <p class="unseen" role="status">
        {playback.started && commentary.announce(moment, isOver)}
      </p>
    </div>
  );
}

/** The verdict, beside the last cards turned. */
function Ending({ moment, commentary }: Scene): VNode {
  return (
    <>
      <p class="verdict">
        <strong>{commentary.verdict}</strong> {commentary.score}
      </p>
      <div class="pile last">
        {moment.pile.slice(-LAST_SHOWN).map((card) => (
          <span key={card} class="slot">
            <CardFace card={card} nameOf={commentary.nameCard} />
          </span>
        ))}
      </div>
    </>
  );
}

function Seat({ side, game, moment, commentary, isOver }: Scene & { side: Side }): VNode {
  const isAhead = (isOver ? game.outcome : moment.winner) === side;
  return (
    <div class={classes('seat', side, isAhead && 'ahead')}>
      <span class="who">{commentary.names[side]}</span>
      <Chips
        sequence={game[side]}
        label={commentary.namePick(game[side])}
        lit={isOver || moment.pile.length === 0 ? game[side].length : moment.matched[side]}
      />
      <span class="points spoiler" key={moment.score[side]}>
        {commentary.points(moment.score[side])}
      </span>
    </div>
  );
}

function Pile({ game, moment, commentary, sweeps }: Scene & { sweeps: boolean }): VNode {
  const { pile, winner } = moment;
  const shown = pile.slice(-MOST_SHOWN);
  const caption = commentary.caption(moment);
  return (
    <>
      <div class="stock" aria-hidden="true">
        <CardFace card={null} />
      </div>
      <div class={classes('pile', sweeps && winner && `to-${winner}`)} key={pile[0]}>
        {shown.map((card, index) => (
          <span
            key={card}
            class={classes('slot', winner && index >= shown.length - game.user.length && 'marked')}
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
