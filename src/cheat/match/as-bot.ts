import type { Card } from '../../cards/card.ts';
import type { Stream } from '../../cards/stream.ts';
import { type Move, moveOf } from '../dealer.ts';
import type { Player } from '../players/player.ts';
import type { SeatView } from '../view.ts';

/** A computer player needs no more of a bot's view than this. */
type AskedView = Omit<SeatView, 'laid'> & { readonly awaiting: 'play' | 'call' | null };

/** Has one of our own computer players answer a bot's view. */
export function moveBy(player: Player, asked: AskedView, randomBelow: Stream): Move {
  const view = { ...asked, laid: ownCardsInPile(asked) };
  if (asked.awaiting === 'play' || !view.claim) return moveOf(player.play(view, randomBelow));
  return { type: player.calls(view, view.claim, randomBelow) ? 'call' : 'pass' };
}

function ownCardsInPile({ seat, events }: AskedView): Card[] {
  const cleared = events.findLastIndex((turn) => turn.call || turn.discarded !== undefined);
  return events.slice(cleared + 1).flatMap((turn) => (turn.seat === seat && turn.cards) || []);
}
