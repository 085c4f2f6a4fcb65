import type { VNode } from 'preact';
import { HUMAN } from '../../cheat/levels.ts';
import type { Seat } from '../../cheat/rules.ts';
import type { Scene } from '../../cheat/scene.ts';
import type { SeenTurn } from '../../cheat/schemas.ts';
import { at } from '../../util/lists.ts';
import { capitalise, plural } from '../../util/words.ts';
import { CardFace, CardRow } from '../cards/card-face.tsx';
import { classes } from '../site/classes.ts';
import { catchphrase, nameClaim, namePlace } from './wording.ts';

interface Props {
  readonly scene: Scene;
  readonly names: readonly string[];
  /** Changes with every turn, so that each play is animated afresh. */
  readonly turn: number;
}

/** The three opponents, the pile, and the latest play: face down, or turned up by a call. */
export function Felt({ scene, names, turn }: Props): VNode {
  const { latest, pile } = scene;
  const call = latest?.call;
  return (
    <div class="felt cheat-felt">
      <ul class="opponents" aria-label="Opponents">
        {[...scene.seats.keys()]
          .filter((seat) => seat !== HUMAN)
          .map((seat) => (
            <Opponent key={seat} seat={seat} scene={scene} name={at(names, seat)} />
          ))}
      </ul>
      <div class="centre">
        <div
          class={classes('heap', pile === 0 && 'empty', call && `to-seat-${call.taker}`)}
          key={call ? turn : 0}
        >
          <span aria-hidden="true">
            <CardFace card={null} />
          </span>
          <p>Pile: {pile}</p>
        </div>
        {latest ? (
          <LatestPlay key={turn} play={latest} name={at(names, latest.seat)} />
        ) : (
          <p class="claim">You lead.</p>
        )}
      </div>
      <p class="shout">
        {call && `${at(names, call.caller)}: “${catchphrase(at(names, call.caller))}”`}
      </p>
    </div>
  );
}

function Opponent({ seat, scene, name }: { seat: Seat; scene: Scene; name: string }): VNode {
  const { cards, place } = at(scene.seats, seat);
  return (
    <li class={classes(scene.latest?.seat === seat && 'active', place !== null && 'out')}>
      <b>{name}</b> <span>{place ? `Out ${namePlace(place)}` : plural(cards, 'card')}</span>
    </li>
  );
}

function LatestPlay({ play, name }: { play: SeenTurn; name: string }): VNode {
  const { call, cards, count, rank, seat } = play;
  return (
    <div class={classes('latest', `from-seat-${seat}`, call && 'turned')}>
      <CardRow cards={call && cards ? cards : Array(count).fill(null)} />
      <p class="claim">
        {name}: <b>{capitalise(nameClaim(rank, count))}</b>{' '}
        {call && (
          <span class={classes('badge', call.cheat && 'bluff')}>
            {call.cheat ? 'Cheat' : 'True'}
          </span>
        )}
      </p>
    </div>
  );
}
