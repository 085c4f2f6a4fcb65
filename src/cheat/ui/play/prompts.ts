import { RANKS } from '../../../cards/card.ts';
import { at } from '../../../shared/lists.ts';
import { plural } from '../../../shared/words.ts';
import { honestRanks, type PlayContext } from '../../choice.ts';
import type { FeltScene } from '../../scene.ts';
import { maySkip } from '../../view.ts';
import { describeBeat, nameRanks, nameSeat, type Seating } from '../wording.ts';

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

export function callPrompt(scene: FeltScene, seating: Seating): string {
  const last = scene.play && isLastPlay(scene) && nameSeat(seating, scene.play.seat);
  return `${describeBeat(scene, seating)} ${last ? `It is ${last}’s last play!` : 'Do you believe it?'}`;
}

export function stakesOf({ pile }: FeltScene): string {
  return `Call, and whoever is wrong takes ${plural(pile, 'card')}.`;
}
