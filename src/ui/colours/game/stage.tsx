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
import { scoreLine, TO_PLAYER, type Voice } from '../wording.ts';

const MOST_SHOWN = 6;
const LAST_SHOWN = 3;

interface Scene {
  readonly game: Game;
  readonly moment: Moment;
  readonly voice: Voice;
  readonly isOver: boolean;
}

/** The felt: both sides, and between them the cards as they are turned, or the verdict. */
export function Stage({
  game,
  playback,
  voice = TO_PLAYER,
}: {
  readonly game: Game;
  readonly voice?: Voice;
  readonly playback: Pick<Playback, 'position' | 'length' | 'playing' | 'started'>;
}): VNode {
  const moment = momentAt(game, playback.position);
  const isOver = playback.position === playback.length;
  const scene = { game, moment, voice, isOver };
  return (
    <div class="felt stage">
      <Seat side="computer" {...scene} />
      <div class="middle spoiler">
        {isOver ? <Ending {...scene} /> : <Pile {...scene} sweeps={playback.playing} />}
      </div>
      <Seat side="user" {...scene} />
      <p class="unseen" role="status">
        {playback.started && announce(scene)}
      </p>
    </div>
  );
}

/** The verdict, beside the last cards turned. */
function Ending({ game, moment, voice }: Scene): VNode {
  return (
    <>
      <p class="verdict">
        <strong>{voice.verdicts[game.outcome]}</strong> {scoreLine(game)}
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

function Seat({ side, game, moment, voice, isOver }: Scene & { side: Side }): VNode {
  const isAhead = (isOver ? game.outcome : moment.winner) === side;
  return (
    <div class={classes('seat', side, isAhead && 'ahead')}>
      <span class="who">{voice.names[side]}</span>
      <Chips
        sequence={game[side]}
        lit={isOver || moment.pile.length === 0 ? game[side].length : moment.matched[side]}
      />
      <span class="points spoiler" key={moment.score[side]}>
        {formatPoints(moment.score[side], game.scoring)}
      </span>
    </div>
  );
}

function Pile({ game, moment, voice, sweeps }: Scene & { sweeps: boolean }): VNode {
  const { pile, winner } = moment;
  const shown = pile.slice(-MOST_SHOWN);
  const caption = winner
    ? `${voice.takes[winner]} ${plural(pile.length, 'card')}`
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
            class={classes('slot', winner && index >= shown.length - game.user.length && 'marked')}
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
function announce({ game, moment: { tricks, score }, voice, isOver }: Scene): string {
  const trick = game.tricks[tricks - 1];
  const taken = trick
    ? `Trick ${tricks}: ${voice.takes[trick.winner]} ${plural(trick.cards.length, 'card')}. ${voice.names.user} ${score.user}, computer ${score.computer}.`
    : '';
  return isOver ? `${taken} ${voice.verdicts[game.outcome]}, ${scoreLine(game)}.` : taken;
}
