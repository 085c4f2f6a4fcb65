import { RANKS } from '../../../cards/card.ts';
import { at } from '../../../shared/lists.ts';
import { plural } from '../../../shared/words.ts';
import { honestRanks, type Options } from '../../choice.ts';
import type { Scene } from '../../scene.ts';
import { maySkip } from '../../view.ts';
import { nameRanks, nameSeat, type Seating, tellBeat } from '../wording.ts';

export function askToPlay(options: Options): string {
  const { ranks } = options;
  if (ranks.length === RANKS.length) return 'Your lead. Claim any rank.';
  const orSkip = maySkip(options) ? ' or skip' : '';
  return honestRanks(options).length > 0
    ? `Your turn: ${nameRanks(ranks)}${orSkip}.`
    : `You hold no ${nameRanks(ranks)}, so you have to bluff${orSkip}.`;
}

export function isLastPlay({ play, seats }: Scene): boolean {
  return play !== undefined && at(seats, play.seat).cards === 0;
}

export function askToCall(scene: Scene, seating: Seating): string {
  const last = scene.play && isLastPlay(scene) && nameSeat(seating, scene.play.seat);
  return `${tellBeat(scene, seating)} ${last ? `It is ${last}’s last play!` : 'Do you believe it?'}`;
}

export function stakesOf({ pile }: Scene): string {
  return `Call, and whoever is wrong takes ${plural(pile, 'card')}.`;
}
