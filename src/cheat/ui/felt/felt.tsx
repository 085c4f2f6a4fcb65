import type { ComponentChildren, VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { at, type Tuple } from '../../../shared/lists.ts';
import { classNames } from '../../../shared/ui/class-names.ts';
import { isParty, type SeatCount } from '../../house-rules.ts';
import type { Play, Seat } from '../../rules.ts';
import type { FeltScene } from '../../scene.ts';
import type { Seating } from '../wording.ts';
import { speechOf } from './banter.ts';
import { Centre } from './centre.tsx';
import { Chair, type ChairPosition } from './chair.tsx';
import { useFlights } from './flights.ts';

const LEFT = ['left-low', 'left', 'left-high'] as const;
const FAR = ['far-left', 'far', 'far-right'] as const;
const RIGHT = ['right-high', 'right', 'right-low'] as const;

/** Where each seat is drawn for each size of table, clockwise from the viewer. */
const SPOTS: { readonly [Seats in SeatCount]: Tuple<ChairPosition, Seats> } = {
  3: ['near', 'far-left', 'far-right'],
  4: ['near', 'left', 'far', 'right'],
  5: ['near', 'left', 'far-left', 'far-right', 'right'],
  6: ['near', 'left', ...FAR, 'right'],
  7: ['near', 'left-low', 'left-high', 'far-left', 'far-right', 'right-high', 'right-low'],
  8: ['near', 'left-low', 'left-high', ...FAR, 'right-high', 'right-low'],
  9: ['near', ...LEFT, 'far-left', 'far-right', ...RIGHT],
  10: ['near', ...LEFT, ...FAR, ...RIGHT],
};

interface Props {
  readonly scene: FeltScene;
  readonly seating: Seating;
  /** The cards that were really laid, which a replay shows face up. */
  readonly truth?: Play | undefined;
  /** Returns something to draw beside a seat's player. */
  readonly badgeOf?: ((seat: Seat) => VNode) | undefined;
  /** This text appears on the felt, below the pile. */
  readonly children: ComponentChildren;
}

/** Draws the table, the players and the pile at one beat. It has no controls. */
export function Felt({ scene, seating, truth, badgeOf, children }: Props): VNode {
  const { players, viewer } = seating;
  const felt = useRef<HTMLDivElement>(null);
  useFlights(felt, scene);
  const spots: readonly ChairPosition[] =
    Object.values(SPOTS).find((it) => it.length === players.length) ?? [];
  const spotOf = (seat: Seat): ChairPosition =>
    at(spots, (seat - (viewer ?? 0) + spots.length) % spots.length);
  const speech = speechOf(scene, players);
  return (
    <div
      class={classNames('card-table', isParty({ seats: players.length }) && 'party')}
      ref={felt}
      data-stage={scene.stage}
      data-seats={players.length}
    >
      <div class="baize" />
      <ul class="chairs" aria-label="Players">
        {players.map((_, seat) => (
          <Chair
            key={seat}
            seat={seat}
            spot={spotOf(seat)}
            scene={scene}
            badge={badgeOf?.(seat)}
            seating={seating}
            speech={speech?.seat === seat ? speech : undefined}
          />
        ))}
      </ul>
      <Centre scene={scene} truth={truth} />
      <div class="narration">{children}</div>
    </div>
  );
}
