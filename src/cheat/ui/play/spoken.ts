import { type Card, nameRank, RANKS, type Rank, rankOf } from '../../../cards/card.ts';
import { tally } from '../../../shared/lists.ts';
import { listOf, plural } from '../../../shared/words.ts';
import type { PlayContext } from '../../choice.ts';
import { isCheat, type Play } from '../../rules.ts';
import type { FeltScene } from '../../scene.ts';
import { maySkip } from '../../view.ts';
import { nameClaim } from '../../words.ts';
import {
  describePlace,
  describeTurn,
  nameRanks,
  nameSeat,
  type Seating,
  subject,
} from '../wording.ts';
import { lastPlayWarning } from './prompts.ts';

// These are the words for a screen reader, where the felt shows something without any.

export const GAME_OVER = 'The game is over.';

/** Returns words such as `one three and two fours`. */
function nameCards(cards: readonly Card[]): string {
  const ranks = [...tally(cards.map(rankOf))];
  return listOf(
    ranks.map(([rank, count]) => nameClaim(rank, count)),
    'and',
  );
}

export function askToPlay(context: PlayContext): string {
  const { ranks, hand } = context;
  if (ranks.length === RANKS.length) return 'Your turn. Claim any rank.';
  const honest = hand.filter((card) => ranks.includes(rankOf(card)));
  const held = honest.length > 0 ? nameCards(honest) : 'none';
  return `Your turn. Claim ${nameRanks(ranks)}${maySkip(context) ? ', or skip' : ''}. You hold ${held}.`;
}

export function askToCall(scene: FeltScene, seating: Seating): string {
  const warning = lastPlayWarning(scene, seating);
  return `${warning ? `${warning} ` : ''}Call or pass?`;
}

export function describeChoice(play: Play | undefined, claimed: Rank | undefined): string {
  if (!play)
    return claimed ? `Choose cards to claim as ${nameRank(claimed, 2)}.` : 'No cards are chosen.';
  const claim = nameClaim(play.rank, play.cards.length);
  return isCheat(play)
    ? `Ready to bluff ${claim}, with ${nameCards(play.cards)}.`
    : `Ready to lay ${claim}.`;
}

export function describeHand(hand: readonly Card[]): string {
  if (hand.length === 0) return 'You hold no cards.';
  return `You hold ${plural(hand.length, 'card')}: ${nameCards(hand)}.`;
}

export function describePile({ pile, discarded }: FeltScene): string {
  const size = pile > 0 ? `The pile has ${plural(pile, 'card')}.` : 'The pile is empty.';
  return discarded > 0 ? `${size} ${plural(discarded, 'card')} left the game earlier.` : size;
}

export function describeLastClaim({ top, play }: FeltScene, seating: Seating): string {
  if (!top) return ['No claim stands.', ...(play ? describeTurn(play, seating) : [])].join(' ');
  return `${nameSeat(seating, top.seat)} last claimed ${nameClaim(top.rank, top.count)}.`;
}

export function describeCounts({ seats }: FeltScene, seating: Seating): string {
  const counts = seats.map(({ cards, place }, seat) =>
    place
      ? describePlace(seating, seat, place)
      : `${subject(seating, seat, 'have', 'has')} ${plural(cards, 'card')}.`,
  );
  return counts.join(' ');
}

/** Says whom the table waits for, while that is not the viewer. */
export function describeWhoseTurn({ play, active }: FeltScene, seating: Seating): string {
  return play?.settled === false
    ? 'The last claim is not settled yet.'
    : `${subject(seating, active, 'are', 'is')} next to play.`;
}
