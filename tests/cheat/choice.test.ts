import { expect, test } from 'vitest';
import { clicksIn } from '../../bench/clicks.ts';
import { NO_CHOICE, playOf, tapCard, tapRank } from '../../src/cheat/choice.ts';
import { RULES_V1 } from '../../src/cheat/house-rules.ts';
import { range } from '../../src/shared/lists.ts';

const options = {
  rules: RULES_V1,
  hand: ['AH', '3H', '3D', 'KH', 'KS', '9C', '9D'],
  ranks: ['K', 'A', '2'],
  claim: { seat: 3, rank: 'A', count: 1 },
};

/** The play after taps on cards, such as `3H`, and on ranks, such as `K`. */
function after(taps, seen = options) {
  const tap = (choice, it) => (it.length > 1 ? tapCard : tapRank)(choice, it, seen);
  const play = playOf(taps.split(' ').reduce(tap, NO_CHOICE), seen);
  return play && `${play.rank}: ${play.cards.join(' ')}`;
}

test.each([
  ['a rank takes its cards', 'K', 'K: KH KS'],
  ['so does any card of it', 'KS', 'K: KH KS'],
  ['another rank replaces an honest choice', 'KS A', 'A: AH'],
  ['a card can be put back', 'K KH', 'K: KS'],
  ['a card that cannot be claimed comes alone, under the last claim', '3H', 'A: 3H'],
  ['other cards join a play one by one', 'K 9C', 'K: KH KS 9C'],
  ['a bluff keeps its cards when the claim changes', '3H 9C K', 'K: 3H 9C'],
  ['a rank that is not held takes nothing', '2', undefined],
  ['a named claim stays', '2 KH', '2: KH'],
])('%s', (_, taps, play) => {
  expect(after(taps)).toBe(play);
});

test('on a lead too, a named claim outlasts a tap on another rank’s card', () => {
  const lead = { ...options, hand: ['3H', '3D'], ranks: ['A', '2', '3', '4'], claim: null };
  expect(after('A 3H', lead)).toBe('A: 3H');
});

test('a fifth card is refused', () => {
  expect(tapCard({ cards: options.hand.slice(0, 4) }, '9C', options)).toBeUndefined();
});

test('an honest player finishes a normal game in a median of at most 80 clicks', () => {
  const clicks = range(101).map((n) => clicksIn(`clicks-${n}`));
  expect(clicks.toSorted((a, b) => a - b)[50]).toBeLessThanOrEqual(80);
});
