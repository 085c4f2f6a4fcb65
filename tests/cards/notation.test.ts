import { describe, expect, test } from 'vitest';
import { formatCard, isRed, nameCard, PACK, parseCard, parseRank } from '../../src/cards/card.ts';
import { formatCards, parseCards, toDeck } from '../../src/cards/deck.ts';
import { parseSeed } from '../../src/cards/seed.ts';
import { decodeText } from '../../src/shared/http/strict-text.ts';
import { decks, fc } from '../support/arbitraries.ts';

describe('cards', () => {
  test('a new pack runs ace to king of hearts, diamonds, spades, clubs', () => {
    expect([0, 12, 13, 26, 39, 51].map((i) => PACK[i])).toEqual('AH KH AD AS AC KC'.split(' '));
    expect(PACK.filter(isRed)).toEqual(PACK.slice(0, 26));
  });

  test('every card round-trips', () => {
    expect(PACK.map(formatCard).map(parseCard)).toEqual(PACK);
  });

  test.each(['10H', 'th', 'T♥', '10♡', '10♥️', '10❤️', ' 10h '])(
    '%s is the ten of hearts',
    (text) => {
      expect(nameCard(parseCard(text))).toBe('ten of hearts');
    },
  );

  test.each(['', 'H', '1H', '11S', 'AX', 'HA'])('"%s" is no card', (text) => {
    expect(() => parseCard(text)).toThrow('is not a card');
  });

  test('ranks are read as codes or words', () => {
    expect(['t', 'Queen', 'sixes', ' 7 '].map(parseRank)).toEqual(['10', 'Q', '6', '7']);
    expect(() => parseRank('1')).toThrow('"1" is not a rank');
  });
});

describe('decks', () => {
  test('round-trip under any separator', async () => {
    const separators = fc.constantFrom('', ' ', ',', ', ', ';', '\t', '\r\n', '\n\n', '\u00A0');
    await fc.assert(
      fc.property(decks, separators, (deck, separator) => {
        expect(parseCards(formatCards(deck))).toEqual(deck);
        expect(parseCards(deck.join(separator).toLowerCase())).toEqual(deck);
        expect(parseCards(JSON.stringify(deck))).toEqual(deck);
      }),
    );
  });

  test('may be fenced, or in full-width letters', () => {
    expect(parseCards('```\nＡＨ，１０Ｓ\n```')).toEqual(['AH', '10S']);
  });

  test('junk inside a run of cards is named, not skipped', () => {
    expect(() => parseCards('AH2H1H3H')).toThrow('"1H3H" is not a card');
    expect(() => parseCards('AH 12H')).toThrow('"12H" is not a card');
  });

  test('repeated and missing cards are named', () => {
    expect(() => toDeck([...PACK.slice(0, 51), 'AH'])).toThrow('AH is repeated, and KC is missing');
    expect(() => toDeck(PACK.slice(10))).toThrow('AH, 2H, 3H, 4H, 5H, 6H and 4 more are missing');
  });
});

describe('seeds', () => {
  test('are trimmed and normalised, and keep their case and inner spaces', () => {
    expect(parseSeed('\uFEFF Cafe\u0301  x\n')).toBe('Caf\u00E9  x');
  });

  test('are limited in code points, once normalised', () => {
    expect([...parseSeed('🃏'.repeat(128))]).toHaveLength(128);
    expect(parseSeed('e\u0301'.repeat(128))).toHaveLength(128);
    expect(() => parseSeed('x'.repeat(129))).toThrow('has 129 characters. Use at most 128');
  });

  test.each(['a\tb', 'a\u0085b', 'a\ud83cb'])('refuse %j and show the fault', (text) => {
    expect(() => parseSeed(text)).toThrow(/"a\\u[0-9a-f]{4}b"/);
  });
});

describe('text', () => {
  const utf16 = Buffer.from('\uFEFFQ♦', 'utf16le');
  test.each([
    ['UTF-8', Buffer.from('Q♦')],
    ['UTF-8 with a mark', Buffer.from('\uFEFFQ♦')],
    ['UTF-16LE', utf16],
    ['UTF-16BE', Buffer.from(utf16).swap16()],
  ])('reads %s', (_, bytes) => {
    expect(decodeText(bytes)).toBe('Q♦');
  });

  test('refuses Latin-1', () => {
    expect(() => decodeText(Buffer.from('café', 'latin1'))).toThrow('UTF-8');
  });
});
