import { describe, expect, test } from 'vitest';
import { PACK } from '../../src/cards/card.ts';
import { sortByCount } from '../../src/cheat/hand.ts';
import { parseActions } from '../../src/cheat/notation.ts';
import { claimableAfter, dealTable, isOver, reduce } from '../../src/cheat/rules.ts';
import { rankedWin } from '../../src/cheat/score.ts';

/** A table with these hands, after these actions in the stored notation. */
function scene(hands, actions, rest = {}) {
  const table = {
    ...dealTable([]),
    hands: hands.map((hand) => hand.split(' ').filter(Boolean)),
    ...rest,
  };
  return parseActions(actions).reduce(reduce, table);
}

const HANDS = ['2H 7H 7D', '8H 9C', '3S 4S', 'KH KD'];

test('card i goes to seat i mod 4, and hands are sorted by rank, then suit', () => {
  expect(dealTable(PACK).hands[0].join(' ')).toBe('AH 2C 3S 4D 5H 6C 7S 8D 9H 10C JS QD KH');
  expect(sortByCount(['2H', 'KS', '7D', 'KH'])).toEqual(['KH', 'KS', '2H', '7D']);
});

test('king and ace are neighbours, and an empty pile takes any rank', () => {
  expect(claimableAfter('K')).toEqual(['Q', 'K', 'A']);
  expect(claimableAfter('A')).toEqual(['K', 'A', '2']);
  expect(claimableAfter(undefined)).toHaveLength(13);
});

test.each([
  ['7:7S', 'card-not-held'],
  ['7:7H,7H', 'card-repeated'],
  ['7:7H,7D,2H,AH,AS', 'card-count'],
  ['7:7H - 9:9C', 'rank-not-claimable'],
  ['7:7H 7:7D', 'call-pending'],
  ['7:7H 0', 'may-not-call'],
  ['7:7H 4', 'may-not-call'],
  ['7:7H T', 'may-not-call'],
  ['-', 'nothing-to-call'],
])('%s is refused', (actions, code) => {
  expect(() => scene(HANDS, actions)).toThrow(code);
});

describe('a call', () => {
  test('on a cheat gives the cheat the whole pile, and the turn passes on', () => {
    expect(scene(HANDS, '7:7H - 8:8H,9C 3')).toMatchObject({
      seat: 2,
      pile: [],
      hands: { 1: ['7H', '8H', '9C'] },
    });
  });

  test('on an honest play gives the caller the pile', () => {
    expect(scene(HANDS, '7:7H,7D 2')).toMatchObject({
      seat: 1,
      hands: { 2: ['3S', '4S', '7H', '7D'] },
    });
  });

  test('on a last-card bluff keeps the player in', () => {
    expect(scene(['2H', ...HANDS.slice(1)], '7:2H 1')).toMatchObject({
      placed: [],
      hands: { 0: ['2H'] },
    });
  });

  test('on a last-card bluff that would have ended the game lets it go on', () => {
    const hands = ['2H', '8H', '3S', ''];
    expect(isOver(scene(hands, '7:2H -', { placed: [3] }))).toBe(true);
    expect(isOver(scene(hands, '7:2H 1', { placed: [3] }))).toBe(false);
  });

  test('just after a seat goes out gives the pile to the right player', () => {
    const hands = ['7H', ...HANDS.slice(1)];
    expect(scene(hands, '7:7H - 8:9C 2').hands.slice(0, 2)).toEqual([[], ['7H', '8H', '9C']]);
    expect(scene(hands, '7:7H - 8:8H 3').hands[3]).toEqual(['7H', '8H', 'KH', 'KD']);
    expect(() => scene(hands, '7:7H - 8:8H 0')).toThrow('may-not-call');
  });
});

test('a seat that is out is skipped, and the second one out ends the game', () => {
  const table = scene(['7H', '8H 9C', '3S 4S', 'KH KD'], '7:7H - 8:8H - 8:3S - 8:KH - 9:9C 2');
  expect(table.placed).toEqual([0, 1]);
  expect(() => reduce(table, { type: 'lay', rank: '4', cards: ['4S'] })).toThrow('over');
});

describe('at the turn limit', () => {
  const quiet = { seat: 1, rank: '2', cards: ['2C'], call: null, place: null };
  const turns = Array(999).fill(quiet);

  test('places go to the fewest cards, then the lower seat, and earn no score', () => {
    const table = scene(HANDS, '7:7H,7D -', { turns });
    expect(table.placed).toEqual([0, 1]);
    expect(rankedWin({ ranked: true, table })).toBeUndefined();
  });

  test('a first place already won stands', () => {
    const won = turns.with(40, { ...quiet, seat: 0, rank: '3', place: 1 });
    const table = scene(['', ...HANDS.slice(1)], '8:8H 3', { turns: won, placed: [0], seat: 1 });
    expect(table.placed).toEqual([0, 1]);
    expect(rankedWin({ ranked: true, table })).toEqual({
      turns: 41,
      cheats: 1,
      largestCheat: 1,
      wonByCheat: true,
    });
  });
});
