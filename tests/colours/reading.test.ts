import { expect, test } from 'vitest';
import { formatCard, nameCard, RANKS, rankOf, suitOf } from '../../src/cards/card.ts';
import { seededDeck } from '../../src/cards/shuffle.ts';
import { decodeFile } from '../../src/colours/reading/decode.ts';
import { readPack } from '../../src/colours/reading/pack.ts';
import { decks, fc } from '../support/arbitraries.ts';
import { SPELLINGS } from '../support/programs-output.ts';

const DECK = seededDeck('hello');
const suitName = (card) => nameCard(card).split(' ')[2];
const lines = (write) => (deck) => deck.map(write).join('\n');
const colour = (card) => ('HD'.includes(suitOf(card)) ? 'red' : 'black');

const CONTAINERS = {
  'a Python list of dicts': (deck) =>
    `[${deck.map((card) => `{'suit': '${suitName(card)}', 'value': ${RANKS.indexOf(rankOf(card)) + 1}}`).join(', ')}]`,
  'Python enums': lines(
    (card) =>
      `Card(rank=<Rank.${nameCard(card).split(' ')[0].toUpperCase()}: 1>, suit=<Suit.${suitName(card).toUpperCase()}: 2>)`,
  ),
  'Python reprs': (deck) => `[${deck.map((card) => `<Card ${card}>`).join(', ')}]`,
  'Python bytes': (deck) =>
    `b'${Buffer.from(deck.map(formatCard).join(' '))
      .toString('latin1')
      .replace(/[\x80-\xff]/g, (byte) => `\\x${byte.charCodeAt(0).toString(16)}`)}'`,
  var_dump: (deck) =>
    `array(52) {\n${lines((card, n) => `  [${n}]=>\n  string(${card.length}) "${card}"`)(deck)}\n}`,
  'nested print_r': lines(
    (card, n) =>
      `[${n}] => Card Object\n(\n [rank:protected] => ${rankOf(card)}\n [suit:protected] => ${suitName(card)}\n)`,
  ),
  'JSON objects with pictures': (deck) =>
    JSON.stringify(
      {
        data: deck.map((card) => ({
          id: 7,
          name: nameCard(card),
          Rank: rankOf(card),
          Suit: suitOf(card),
          image: `/img/${card}.png`,
        })),
      },
      null,
      2,
    ),
  'CSV from Excel': (deck) =>
    `sep=;\r\nMy pack, 7C\r\n"Suit";"Colour";"Rank"\r\n${deck.map((card) => `${suitName(card)};${colour(card)};${rankOf(card)}`).join('\r\n')}`,
  'CSV with a card column': (deck) =>
    `position,card,name\n${lines((card, n) => `${n + 1},${card},${nameCard(card)}`)(deck)}`,
  'CSV sorted by card': (deck) =>
    `Position,Card\n${deck
      .map((card, n) => `${n},${card}`)
      .sort((a, b) => a.split(',')[1].localeCompare(b.split(',')[1]))
      .join('\n')}`,
  'CSV with no header': lines((card, n) => `${n + 1},${rankOf(card)},${suitOf(card)}`),
  'a Markdown table': (deck) =>
    `| rank | suit |\n|---|---|\n${lines((card) => `| ${rankOf(card)} | ${suitOf(card)} |`)(deck)}`,
  'two numbered columns': (deck) =>
    lines((card, n) => `${n + 1}. ${card}   ${n + 27}. ${deck[n + 26]}`)(deck.slice(0, 26)),
  'a label on each line': lines((card, n) => `Drew card #${n + 1}: ${card} (${colour(card)})`),
  'an HTML table': (deck) =>
    `<table>${lines((card) => `<tr><td>${rankOf(card)}</td>\n<td class="AH">${formatCard(card).at(-1)}</td></tr>`)(deck)}</table><script>"2H"</script>`,
  'HTML pictures': lines((card) => `<img src="${card}.png" alt="${nameCard(card)}">`),
  'a sentence in front': (deck) =>
    `Ah, therefore the deck is as follows, dealt as ${deck.join(' ').toLowerCase()}\nIt is as good as any.`,
  'a class and a name in front': (deck) => `Ann 7C: ${deck.join(' ')}`,
  'a Windows console’s suits': (deck) =>
    deck
      .map((card) => rankOf(card) + String.fromCharCode(3 + 'HDCS'.indexOf(suitOf(card))))
      .join(' '),
  'Windows-1252 mojibake': (deck) =>
    deck
      .map((card) => `${rankOf(card)}â™${{ H: '¥', D: '¦', S: ' ', C: '£' }[suitOf(card)]}`)
      .join(' '),
  'full-width letters': (deck) =>
    deck.join(',').replace(/./g, (letter) => String.fromCharCode(letter.charCodeAt(0) + 0xfee0)),
};

test.each(Object.entries(CONTAINERS))('reads %s', async (_, write) => {
  await fc.assert(
    fc.property(decks, (deck) => void expect(readPack(write(deck)).deck).toEqual(deck)),
    { numRuns: 30 },
  );
});

test('reads every spelling of a card, under any separator, numbered or not', async () => {
  const separators = fc.constantFrom(' ', ',', ';', '\t', '\r\n', '\u00A0', ' - ', '", "');
  await fc.assert(
    fc.property(
      decks,
      fc.constantFrom(...SPELLINGS),
      separators,
      fc.boolean(),
      (deck, spell, separator, isNumbered) => {
        const text = deck
          .map((card, n) => (isNumbered ? `${n + 1}. ` : '') + spell(card))
          .join(separator);
        expect(readPack(text).deck, text).toEqual(deck);
      },
    ),
    { numRuns: 400 },
  );
});

test.each([
  (deck) => deck.map(colour).join(', '),
  (deck) => `Red and black, by R. B. Smith\n${deck.map((card) => colour(card)[0]).join('\n')}`,
  (deck) => JSON.stringify(deck.map((card) => (colour(card) === 'red' ? '🔴' : '⚫'))),
])('colours alone, in form %#, are filled in from a new pack', (write) => {
  const { deck, notes } = readPack(write(DECK));
  expect(deck.map(colour)).toEqual(DECK.map(colour));
  expect(deck.slice(0, 5)).toEqual(['AH', '2H', 'AS', '2S', '3H']);
  expect(notes).toEqual([expect.stringContaining('filled in')]);
});

const text = DECK.join('\n');
test.each([
  [
    text.replace('10S', '1OS'),
    'Line 3: "1OS" is not a card. The deck has 51 cards: 10S is missing',
  ],
  [
    text.replace('6D', 'QD'),
    'Line 5: "QD" comes a second time. The deck has 52 cards: QD is repeated, and 6D is missing',
  ],
  [`Therefore\n${text.replace('10H\n', '')}`, '10H is missing'],
  [`Class 7C\n${text.replace('7C\n', '')}`, '7C is missing'],
  [`Dealt as ${DECK.filter((card) => card !== 'AS').join(' ')}`, 'AS is missing'],
  [`${text}\n${text}`, 'The deck has 104 cards'],
  ['RB'.repeat(25).concat('RR'), '27 reds and 25 blacks'],
  [text.replace(/[HDSC]/g, '?'), 'encoding'],
  ['\nHello there', 'Line 2: "Hello" is not a card'],
])('refusal %# says what is wrong, and where', (input, message) => {
  expect(() => readPack(input)).toThrow(message);
});

const utf16 = (pack) => Buffer.from(pack, 'utf16le');
const SYMBOLS = DECK.map(formatCard).join(' ');
const FRENCH = DECK.map(
  (card) =>
    `${rankOf(card)} de ${{ H: 'coeur', D: 'carreau', S: 'pique', C: 'trèfle' }[suitOf(card)]}`,
).join('\r\n');

test.each([
  ['UTF-8', (pack) => Buffer.from(pack)],
  ['UTF-8 with a mark', (pack) => Buffer.from(`\uFEFF${pack}`)],
  ['UTF-16', utf16],
  ['UTF-16 with a mark', (pack) => utf16(`\uFEFF${pack}`)],
  ['big-endian UTF-16', (pack) => utf16(pack).swap16()],
  ['big-endian UTF-16 with a mark', (pack) => utf16(`\uFEFF${pack}`).swap16()],
])('a pack saved as %s is decoded exactly', (_, encode) => {
  for (const pack of [`Zoë’s pack\r\n${text}`, DECK.join(), SYMBOLS, FRENCH, 'Q♦ K♠'])
    expect(decodeFile(encode(pack))).toBe(pack);
});

test('one accent in a long English text is decoded exactly', () => {
  const prose = 'The computer and the user are in the game, and that is the end of the trick. ';
  const whole = `${prose.repeat(9)}trèfle`;
  for (const encoding of ['utf8', 'latin1'])
    expect(decodeFile(Buffer.from(whole, encoding))).toBe(whole);
});

test('a pack saved as Windows-1252 is read', () => {
  for (const pack of [`Zoë\x92s pack\r\n${text}`, DECK.join('\xA0'), FRENCH])
    expect(readPack(decodeFile(Buffer.from(pack, 'latin1'))).deck).toEqual(DECK);
});

test.each([
  ['a PDF', Buffer.from('%PDF-1.7'), 'This is a PDF'],
  ['UTF-32', Buffer.from(Uint32Array.from(text, (it) => it.charCodeAt(0)).buffer), 'as UTF-8'],
])('%s is refused with advice', (_, bytes, advice) => {
  expect(() => decodeFile(bytes)).toThrow(advice);
});

test.each([
  ['Windows-1252’s own quotes', Buffer.from([0x93, ...Buffer.from(text), 0x94]), `“${text}”`],
  ['UTF-16 with a big-endian mark', Buffer.from('\uFEFFQ♦ K♠', 'utf16le').swap16(), 'Q♦ K♠'],
  ['UTF-8 with a mark', Buffer.from('\uFEFFQ♦'), 'Q♦'],
  [
    'UTF-8 in a terminal’s colours',
    Buffer.from('\x1b[31mQ♦\x1b[0m '.repeat(52)),
    '\x1b[31mQ♦\x1b[0m '.repeat(52),
  ],
  [
    'Windows-1252 in a terminal’s colours',
    Buffer.from('\x1b[1mtrèfle\x1b[0m '.repeat(52), 'latin1'),
    '\x1b[1mtrèfle\x1b[0m '.repeat(52),
  ],
  ['a console’s suits', Buffer.from('A\x03 2\x04 3\x05 4\x06'), 'A\x03 2\x04 3\x05 4\x06'],
  [
    'UTF-8 in a page that claims Latin-1',
    Buffer.from('<meta charset="iso-8859-1">Q♦ K♠'),
    '<meta charset="iso-8859-1">Q♦ K♠',
  ],
  [
    'Latin-1 in a page that claims UTF-8',
    Buffer.from('<meta charset="utf-8">as de trèfle, roi de pique', 'latin1'),
    '<meta charset="utf-8">as de trèfle, roi de pique',
  ],
  ['nothing', Buffer.of(), ''],
])('%s is decoded', (_, bytes, decoded) => {
  expect(decodeFile(bytes)).toBe(decoded);
});
