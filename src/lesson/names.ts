import { at, sum } from '../shared/lists.ts';

// The lists' lengths are coprime, so stepping through both gives every pair before any repeats.
const ADJECTIVES =
  'Amber Azure Brave Bright Calm Clever Coral Daring Eager Emerald Gentle Golden Indigo Jade Jolly Keen Lively Lucky Merry Nimble Noble Plucky Quick Scarlet Silver Sunny Swift Violet Wise'.split(
    ' ',
  );
const ANIMALS =
  'Badger Bison Crane Dolphin Eagle Falcon Finch Fox Gecko Hare Hawk Heron Ibis Jaguar Koala Lark Lion Lynx Marten Otter Owl Panda Puffin Raven Robin Seal Swan Tiger Wolf Wren Zebra'.split(
    ' ',
  );

/** The name of the class's nth pupil to join. No other in that class has it. */
export function nickname(code: string, number: number): string {
  const place = number + sum([...code].map((mark, index) => mark.charCodeAt(0) * 7 ** index));
  const name = `${at(ADJECTIVES, (place * 11) % ADJECTIVES.length)} ${at(ANIMALS, (place * 12) % ANIMALS.length)}`;
  const lap = Math.floor(number / (ADJECTIVES.length * ANIMALS.length));
  return lap === 0 ? name : `${name} ${lap + 1}`;
}
