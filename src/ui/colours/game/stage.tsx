import type { VNode } from 'preact';
import type { Game } from '../../../colours/game.ts';
import type { Side } from '../../../colours/match-up.ts';
import { type Moment, momentAt } from '../../../colours/moment.ts';
import { formatPoints } from '../../../colours/transcript.ts';
import { plural } from '../../../util/words.ts';
import { CardFace } from '../../cards/card-face.tsx';
import type { Playback } from '../../playback/use-playback.ts';
import { classes } from '../../site/classes.ts';
import { Chips } from '../chips.tsx';
import { SIDE_NAMES, scoreLine, TAKES, VERDICTS } from '../wording.ts';

const MOST_SHOWN = 6;
const LAST_SHOWN = 3;

/** The felt: both sides, and between them the cards as they are turned, or the verdict. */
export function Stage({
  game,
  playback,
}: {
  readonly game: Game;
  readonly playback: Pick<Playback, 'position' | 'length' | 'playing' | 'started'>;
}): VNode {
  const moment = momentAt(game, playback.position);
  const isOver = playback.position === playback.length;
  const seat = (side: Side): VNode => (
    <Seat side={side} game={game} moment={moment} isOver={isOver} />
  );
  return (
    <div class="felt stage">
      {seat('computer')}
      <div class="middle spoiler">
        {isOver ? (
          <Ending game={game} moment={moment} />
        ) : (
          <Pile moment={moment} length={game.user.length} sweeps={playback.playing} />
        )}
      </div>
      {seat('user')}
      <p class="unseen" role="status">
        {playback.started && announce(game, moment, isOver)}
      </p>
    </div>
  );
}

/** The verdict, beside the last cards turned. */
function Ending({ game, moment }: { game: Game; moment: Moment }): VNode {
  return (
    <>
      <p class="verdict">
        <strong>{VERDICTS[game.outcome]}</strong> {scoreLine(game)}
      </p>
      <div class="pile last">
        {moment.pile.slice(-LAST_SHOWN).map((card) => (
          <span key={card} class="slot">
            <CardFace card={card} />
          </span>
        ))}
      </div>
    </>
  );
}

function Seat({
  side,
  game,
  moment,
  isOver,
}: {
  side: Side;
  game: Game;
  moment: Moment;
  isOver: boolean;
}): VNode {
  const isAhead = (isOver ? game.outcome : moment.winner) === side;
  return (
    <div class={classes('seat', side, isAhead && 'ahead')}>
      <span class="who">{SIDE_NAMES[side]}</span>
      <Chips sequence={game[side]} lit={isOver ? game[side].length : moment.matched[side]} />
      <span class="points spoiler" key={moment.score[side]}>
        {formatPoints(moment.score[side], game.scoring)}
      </span>
    </div>
  );
}

function Pile({
  moment,
  length,
  sweeps,
}: {
  moment: Moment;
  length: number;
  sweeps: boolean;
}): VNode {
  const { pile, winner } = moment;
  const shown = pile.slice(-MOST_SHOWN);
  const caption = winner
    ? `${TAKES[winner]} ${plural(pile.length, 'card')}`
    : `${plural(pile.length, 'card')} on the table`;
  return (
    <>
      <div class="stock" aria-hidden="true">
        <CardFace card={null} />
      </div>
      <div class={classes('pile', sweeps && winner && `to-${winner}`)} key={pile[0]}>
        {shown.map((card, index) => (
          <span
            key={card}
            class={classes('slot', winner && index >= shown.length - length && 'marked')}
          >
            <CardFace card={card} />
          </span>
        ))}
      </div>
      <p class="caption" key={caption}>
        {caption}
      </p>
    </>
  );
}

/** It changes only when a trick is taken, so a screen reader hears tricks and not every card. */
function announce(game: Game, { tricks, score }: Moment, isOver: boolean): string {
  const trick = game.tricks[tricks - 1];
  const taken = trick
    ? `Trick ${tricks}: ${TAKES[trick.winner]} ${plural(trick.cards.length, 'card')}. You ${score.user}, computer ${score.computer}.`
    : '';
  return isOver ? `${taken} ${VERDICTS[game.outcome]}, ${scoreLine(game)}.` : taken;
}
