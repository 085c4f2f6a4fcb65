import { RANKS } from '../../../cards/card.ts';
import { at } from '../../../shared/lists.ts';
import { plural } from '../../../shared/words.ts';
import { honestRanks, type PlayContext } from '../../choice.ts';
import type { FeltScene } from '../../scene.ts';
import type { SeenTurn } from '../../schemas.ts';
import { maySkip } from '../../view.ts';
import { describeBeat, describePlace, nameRanks, nameSeat, type Seating } from '../wording.ts';

export function playPrompt(context: PlayContext): string {
  const { ranks } = context;
  if (ranks.length === RANKS.length) return 'Your lead. Claim any rank.';
  const orSkip = maySkip(context) ? ' or skip' : '';
  return honestRanks(context).length > 0
    ? `Your turn: ${nameRanks(ranks)}${orSkip}.`
    : `You hold no ${nameRanks(ranks)}, so you have to bluff${orSkip}.`;
}

export function isLastPlay({ play, seats }: FeltScene): boolean {
  return play !== undefined && at(seats, play.seat).cards === 0;
}

export function lastPlayWarning(scene: FeltScene, seating: Seating): string | undefined {
  if (!scene.play || !isLastPlay(scene)) return undefined;
  return `It is ${nameSeat(seating, scene.play.seat)}’s last play!`;
}

export function callPrompt(scene: FeltScene, seating: Seating): string {
  return `${describeBeat(scene, seating)} ${lastPlayWarning(scene, seating) ?? 'Do you believe it?'}`;
}

function nameCall({ caller, cheat }: NonNullable<SeenTurn['call']>, seating: Seating): string {
  return `${nameSeat(seating, caller)} called: ${cheat ? 'a bluff' : 'true'}.`;
}

/** The felt's words for a beat. They name the caller until the next play, as a call is soon over. */
export function captionOf(scene: FeltScene, seating: Seating, beaten: boolean): string {
  const call = scene.play?.call;
  const beat = describeBeat(scene, seating, beaten);
  if (!call) return beat;
  return scene.stage === 'shown' ? nameCall(call, seating) : `${nameCall(call, seating)} ${beat}`;
}

/** Says what came of the last settled play and the skips after it: a call, a place or a discard. */
export function recapOf(events: readonly SeenTurn[], seating: Seating): string {
  const since = events.findLastIndex(({ settled, count }) => settled && count > 0);
  const lines = events
    .slice(Math.max(0, since))
    .flatMap(({ seat, call, place, discarded }) => [
      call && `${nameCall(call, seating)} ${nameSeat(seating, call.taker)} took ${call.pile}.`,
      place && describePlace(seating, seat, place),
      discarded && `Everyone skipped, so ${plural(discarded, 'card')} left the game.`,
    ]);
  return lines.filter(Boolean).join(' ');
}

export function stakesOf({ pile }: FeltScene): string {
  return `Call, and whoever is wrong takes ${plural(pile, 'card')}.`;
}
