import type { VNode } from 'preact';
import { at } from '../../../shared/lists.ts';
import { capitalise, plural } from '../../../shared/words.ts';
import { playOnFrom, stateBefore } from '../../link/play-on.ts';
import type { GameState, Seat } from '../../rules.ts';
import type { Replay } from '../../schemas.ts';
import type { PlayerIdentity } from '../avatars.ts';
import { Sheet } from '../play/sheet.tsx';
import { carryOnLink } from '../solo/links.ts';

interface Props {
  readonly replay: Replay;
  readonly states: readonly GameState[];
  readonly players: readonly PlayerIdentity[];
  readonly turn: number;
  /** The seat that the viewer most likely wants. */
  readonly likely: Seat;
  readonly onClose: () => void;
}

/** Offers each seat that is still in at a turn. */
export function PlayOnSheet({ replay, states, players, turn, likely, onClose }: Props): VNode {
  const { hands, placed } = stateBefore(states, turn);
  const seats = [...players.keys()].filter((seat) => !placed.includes(seat));
  return (
    <Sheet title={`Play on from ${turn > 0 ? `turn ${turn}` : 'the deal'}`} onClose={onClose}>
      <p>
        Take a seat, and decide this turn your way. {capitalise(replay.level)} computer players take
        the others. The game earns no score, and this replay stays as it is.
      </p>
      <p class="seats">
        {seats.map((seat) => (
          <a
            key={seat}
            class={seat === likely ? 'button primary' : 'button'}
            href={carryOnLink(playOnFrom(replay, states, turn, seat))}
          >
            <bdi>{at(players, seat).name}</bdi>{' '}
            <small>{plural(at(hands, seat).length, 'card')}</small>
          </a>
        ))}
      </p>
    </Sheet>
  );
}
