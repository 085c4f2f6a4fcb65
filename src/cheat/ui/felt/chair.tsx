import type { VNode } from 'preact';
import { at, range } from '../../../shared/lists.ts';
import { classNames } from '../../../shared/ui/class-names.ts';
import type { Seat } from '../../rules.ts';
import type { FeltScene } from '../../scene.ts';
import { Portrait } from '../face.tsx';
import { nameSeat, numberPlace, type Seating } from '../wording.ts';
import { moodOf, type Speech } from './banter.ts';
import { CardBack } from './card-back.tsx';
import { SeatName } from './seat-name.tsx';

type TableSide = 'left' | 'right';
export type ChairPosition =
  'near' | 'far' | `far-${TableSide}` | TableSide | `${TableSide}-${'low' | 'high'}`;

/** Every card is drawn up to this many, and one in three after that, to keep the fan legible. */
const FEW = 7;
/** These angles are in degrees. */
const FAN = { step: 12, widest: 124 } as const;
/** A count this low is highlighted, because the player may be about to go out. */
const NEARLY_OUT = 2;

interface Props {
  readonly seat: Seat;
  readonly spot: ChairPosition;
  readonly scene: FeltScene;
  readonly seating: Seating;
  readonly speech: Speech | undefined;
  readonly badge: VNode | undefined;
}

export function Chair({ seat, spot, scene, seating, speech, badge }: Props): VNode {
  const { cards, place } = at(scene.seats, seat);
  const names = seating.players.map((_, each) => nameSeat(seating, each));
  const mood = moodOf(scene, seat);
  const call = scene.stage === 'settled' ? scene.play?.call : null;
  return (
    <li
      class={classNames(
        'chair',
        seat === scene.active && 'active',
        seat === scene.caller && 'caller',
        scene.skipped.includes(seat) && 'skipped',
      )}
      data-seat={seat}
      data-spot={spot}
      data-mood={mood}
    >
      <Portrait player={at(seating.players, seat)} mood={mood} />
      {spot !== 'near' && <Backs cards={cards} />}
      <p class="nameplate">
        <SeatName name={at(names, seat)} names={names} />{' '}
        <b class={classNames('count', place ? 'placed' : cards <= NEARLY_OUT && 'low')}>
          {place ? numberPlace(place) : cards}
          {!place && <span class="unseen"> in hand</span>}
        </b>
      </p>
      {badge}
      {call?.taker === seat && (
        <span key={scene.turn} class="gain" aria-hidden="true">
          +{call.pile}
        </span>
      )}
      {speech && (
        <p
          key={`${scene.turn} ${scene.stage}`}
          class={classNames(
            'bubble',
            speech.isShout && 'shout',
            !speech.words.includes(' ') && 'short',
          )}
        >
          {speech.words}
        </p>
      )}
    </li>
  );
}

function Backs({ cards }: { readonly cards: number }): VNode {
  const count = Math.min(cards, FEW + Math.ceil((cards - FEW) / 3), 2 * FEW);
  const step = Math.min(FAN.step, FAN.widest / count);
  return (
    <svg class="backs" viewBox="-120 -130 240 130" aria-hidden="true">
      {range(count).map((index) => (
        <CardBack
          key={index}
          transform={`rotate(${(index - (count - 1) / 2) * step}) translate(0 -84)`}
        />
      ))}
    </svg>
  );
}
