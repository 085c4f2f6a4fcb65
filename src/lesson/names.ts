import { at, sum } from '../shared/lists.ts';

// Their counts share no factor, so counting through both at once meets every pair before any repeats.
const LOOKS =
  'Amber Azure Brave Bright Calm Clever Coral Daring Eager Emerald Gentle Golden Indigo Jade Jolly Keen Lively Lucky Merry Nimble Noble Plucky Quick Scarlet Silver Sunny Swift Violet Wise'.split(
    ' ',
  );
const CREATURES =
  'Badger Bison Crane Dolphin Eagle Falcon Finch Fox Gecko Hare Hawk Heron Ibis Jaguar Koala Lark Lion Lynx Marten Otter Owl Panda Puffin Raven Robin Seal Swan Tiger Wolf Wren Zebra'.split(
    ' ',
  );

/** The name of the class's nth pupil to join. No other in that class has it. */
export function nickname(code: string, number: number): string {
  const place = number + sum([...code].map((mark, index) => mark.charCodeAt(0) * 7 ** index));
  const name = `${at(LOOKS, (place * 11) % LOOKS.length)} ${at(CREATURES, (place * 12) % CREATURES.length)}`;
  const lap = Math.floor(number / (LOOKS.length * CREATURES.length));
  return lap === 0 ? name : `${name} ${lap + 1}`;
}
