import { describe, expect, test } from 'vitest';
import { isRed } from '../../src/cards/card.ts';
import { dealFrom, playGame } from '../../src/colours/game.ts';
import { randomPick } from '../../src/colours/play.ts';
import { readPack } from '../../src/colours/reading/pack.ts';
import { outcomeOf } from '../../src/colours/score.ts';
import { formatSequence, parseSequence } from '../../src/colours/sequence.ts';
import { formatTranscript } from '../../src/colours/transcript.ts';
import { findTricks, matchedLength } from '../../src/colours/tricks.ts';
import { decks, fc, matchUps, seeds, sequences } from '../support/arbitraries.ts';
import { fixtureText } from '../support/fixtures.ts';

describe('sequences', () => {
  test.each([
    'RBR',
    'rbr',
    'R B R',
    'r,b,r',
    'red black red',
    'Red, Black, Red',
    'red-black-red',
    'red black red.',
    'ＲＢＲ',
    '🔴⚫🔴',
    '🔴 ⚫️ 🔴',
    '["red","black","red"]',
  ])('%s is RBR', (text) => {
    expect(parseSequence(text)).toBe('RBR');
  });

  test.each([
    ['red grean red', '"grean" is not a colour'],
    ['red blue red', '"blue" is not a colour'],
    ['RB', 'has 2 colours'],
    ['RBRBRB', 'has 6 colours'],
  ])('%s is refused', (text, message) => {
    expect(() => parseSequence(text)).toThrow(message);
  });

  test('round-trip', async () => {
    await fc.assert(
      fc.property(sequences, (it) => {
        expect(parseSequence(formatSequence(it))).toBe(it);
      }),
    );
  });

  test('the computer never has the user’s sequence', async () => {
    await fc.assert(
      fc.property(sequences, seeds, (user, seed) => {
        expect(randomPick(user, seed)).not.toBe(user);
        expect(randomPick(user, seed)).toHaveLength(user.length);
      }),
    );
  });
});

describe('the scan', () => {
  function naiveTricks(deck, matchUp) {
    const tricks = [];
    let cards = [];
    for (const card of deck) {
      cards.push(card);
      const colours = cards.map((each) => (isRed(each) ? 'R' : 'B')).join('');
      const winner = ['user', 'computer'].find((side) => colours.endsWith(matchUp[side]));
      if (!winner) continue;
      tricks.push({ winner, cards });
      cards = [];
    }
    return tricks;
  }

  test('agrees with a naive one, and loses no card', async () => {
    await fc.assert(
      fc.property(decks, matchUps, (deck, matchUp) => {
        const { tricks, leftover } = findTricks(deck, matchUp);
        expect(tricks).toEqual(naiveTricks(deck, matchUp));
        expect([...tricks.flatMap((trick) => trick.cards), ...leftover]).toEqual(deck);
      }),
    );
  });

  test('progress keeps the tail of a failed match', () => {
    const turned = ['', 'B', 'R', 'RRR', 'BRRB'];
    expect(turned.map((colours) => matchedLength('RRB', colours))).toEqual([0, 0, 1, 2, 3]);
  });

  test('the higher score wins', () => {
    const outcomes = [1, 2, 3].map((user) => outcomeOf({ user, computer: 2 }));
    expect(outcomes).toEqual(['computer', 'draw', 'user']);
  });
});

describe('the transcript', () => {
  test('reproduces the worked example', () => {
    const text = fixtureText('worked-example.txt');
    const matchUp = { user: 'RBR', computer: 'BBB', scoring: 'tricks' };
    expect(formatTranscript(playGame(matchUp, { seed: null, deck: readPack(text).deck }))).toBe(
      text,
    );
  });

  test.each([
    ['RBRB', 'BRRB', 'tricks', 'User has 1 trick and computer has 4 tricks'],
    ['RBRBB', 'BRRRB', 'cards', 'User has 0 cards and computer has 43 cards'],
  ])('words the score of %s against %s by %s', (user, computer, scoring, score) => {
    const text = formatTranscript(playGame({ user, computer, scoring }, dealFrom('hello')));
    expect(text).toContain(`\n${score}. Therefore, computer wins.\n`);
  });

  test('reads back as its deck, also with its line ends stripped', async () => {
    await fc.assert(
      fc.property(decks, matchUps, (deck, matchUp) => {
        const text = formatTranscript(playGame(matchUp, { seed: null, deck }));
        expect(readPack(text).deck).toEqual(deck);
        expect(readPack(text.replaceAll('\n', '')).deck).toEqual(deck);
      }),
    );
  });
});
