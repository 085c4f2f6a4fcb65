import { isRed, nameCard, rankOf, suitOf } from '../../src/cards/card.ts';
import { fc } from './arbitraries.ts';

// A student's program, written afresh here: it plays the game, perhaps with one slip, and prints it in its own way.

const SYMBOLS = { H: '♥', D: '♦', S: '♠', C: '♣' };
const ENTITIES = { '♥': '&hearts;', '♦': '&#9830;', '♠': '&#x2660;', '♣': '&clubs;' };
const symbol = (card) => SYMBOLS[suitOf(card)];
const glyph = (card) => {
  const place = 'A 2 3 4 5 6 7 8 9 10 J - Q K'.split(' ').indexOf(rankOf(card));
  return String.fromCodePoint(0x1f0a1 + 16 * 'SHDC'.indexOf(suitOf(card)) + place);
};

export const SPELLINGS = [
  (card) => card,
  (card) => card.toLowerCase(),
  (card) => card.replace('10', 'T'),
  (card) => card.replace('10', '0'),
  (card) => rankOf(card) + symbol(card),
  (card) => `${rankOf(card)}${symbol(card)}\uFE0F`,
  (card) => `${rankOf(card)} ${symbol(card)}`,
  (card) => suitOf(card) + rankOf(card),
  (card) => symbol(card) + rankOf(card),
  (card) => `${symbol(card)} ${rankOf(card)}`,
  (card) => nameCard(card),
  (card) => `${rankOf(card)} of ${symbol(card)}`,
  (card) => `('${rankOf(card)}', '${suitOf(card)}')`,
  (card) => `Card(suit='${nameCard(card).split(' ')[2]}', rank='${rankOf(card)}')`,
  (card) => `\u001B[31m${card}\u001B[0m`,
  glyph,
];

const words = (pick, between) =>
  [...pick].map((colour) => (colour === 'R' ? 'red' : 'black')).join(between);
const s = (name, verb) => (name === 'You' ? verb : `${verb}s`);

export const styles = fc.record({
  card: fc.constantFrom(...SPELLINGS),
  between: fc.constantFrom(' ', ', ', '  ', ' | '),
  names: fc.constantFrom(
    ['User', 'Computer'],
    ['You', 'The computer'],
    ['Player', 'CPU'],
    ['Player 1', 'Player 2'],
  ),
  pick: fc.constantFrom(
    (name, pick) => `${name} chose ${words(pick, ' ')}.`,
    (name, pick) => `${name} picked ${words(pick, ', ')}`,
    (name, pick) => `${name}: ${pick}`,
  ),
  trick: fc.constantFrom(
    (cards, name) => `${cards} ${name} ${s(name, 'win')} trick`,
    (cards, name) => `${cards}\n${name} ${s(name, 'win')} the trick!`,
    (cards, name, n) => `Trick ${n}: ${cards} - ${name} ${s(name, 'take')} the trick.`,
    (cards, name) => `${cards} -> ${name} ${s(name, 'win')}`,
  ),
  leftover: fc.constantFrom('', 'Left over: ', 'Cards that nobody took: '),
  totals: fc.constantFrom(
    ([a, b], [x, y], unit) =>
      `${a} ${a === 'You' ? 'have' : 'has'} ${x} ${unit} and ${b} has ${y} ${unit}.`,
    ([a, b], [x, y], unit) => `Final score\n${a}: ${x} ${unit}\n${b}: ${y} ${unit}`,
  ),
  verdict: fc.constantFrom(
    (name) => (name ? `Therefore, ${name} ${s(name, 'win')}.` : "Therefore, it's a draw."),
    (name) => (name ? `${name} ${s(name, 'win')} the game!` : 'The game is a tie!'),
  ),
  title: fc.constantFrom(
    '',
    'Penney’s game, as set for class 7C\nAda H. Smith\n\n',
    'Can you win? Ah, we shall see\n',
  ),
  listsPack: fc.boolean(),
  wrap: fc.constantFrom(
    (text) => text,
    (text) => text.replaceAll('\n', '\r\n'),
    (text) => text.replaceAll('\n', '\n\n'),
    (text) => `\`\`\`text\n${text}\n\`\`\``,
    (text) => JSON.stringify({ transcript: text }),
    (text) =>
      JSON.stringify(text).replace(
        /[^ -~]/g,
        (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
      ),
    (text) =>
      `<html><title>2D</title><p>${text.replace(/[♥♦♠♣]/g, (suit) => `<b>${ENTITIES[suit]}</b>`).replaceAll('\n', '<br>')}`,
    (text) => (text.includes('\u001B') ? text : text.toUpperCase()),
    (text) => text.replace(/^.*?\n\n|^Can.*?\n/s, '').replaceAll('\n', ' '),
  ),
});

const colourOf = (card) => (isRed(card) ? 'R' : 'B');

/** By slip: who takes a trick once the card at `index` is on the pile that began at `start`. */
const SCANNERS = {
  none: (seen, start, picks) => picks.findIndex((pick) => seen.slice(start).endsWith(pick)),
  across: (seen, _, picks) => picks.findIndex((pick) => seen.endsWith(pick)),
  late: (seen, start, picks) => SCANNERS.none(seen.slice(0, -1), start, picks),
  groups: (seen, start, picks) =>
    (seen.length - start) % picks[0].length ? -1 : SCANNERS.none(seen, start, picks),
  'one-side': (seen, start, picks) => SCANNERS.none(seen, start, picks.slice(0, 1)),
  'last-card': (seen, start, picks) =>
    seen.length === 52 ? -1 : SCANNERS.none(seen, start, picks),
  leftover: (seen, start, picks) =>
    Math.max(seen.length === 52 ? 0 : -1, SCANNERS.none(seen, start, picks)),
};
export const SCANNING_SLIPS = Object.keys(SCANNERS).slice(1);

/** Sides are 0 for the user and 1 for the computer. */
export function tricksOf(deck, picks, slip) {
  const tricks = [];
  let start = 0;
  for (let end = 1; end <= deck.length; end++) {
    const side = (SCANNERS[slip] ?? SCANNERS.none)(
      deck.slice(0, end).map(colourOf).join(''),
      start,
      picks,
    );
    if (side < 0) continue;
    tricks.push({ side, cards: deck.slice(start, end) });
    start = end;
  }
  return { tricks, leftover: deck.slice(start) };
}

export function totalsOf(tricks, scoring) {
  const points = (side) =>
    tricks
      .filter((trick) => trick.side === side)
      .map(({ cards }) => (scoring === 'cards' ? cards.length : 1));
  return [0, 1].map((side) => points(side).reduce((a, b) => a + b, 0));
}

export const leaderOf = ([user, computer]) => (user === computer ? -1 : Number(computer > user));

export function print({ deck, picks, scoring, tricks, leftover, totals, leader }, style) {
  const list = (cards) => cards.map(style.card).join(style.between);
  const lines = [
    ...picks.map((pick, side) => style.pick(style.names[side], pick)),
    style.listsPack && tricks.length > 0 && `Shuffled deck: ${list(deck)}`,
    ...tricks.map(({ side, cards }, index) =>
      style.trick(list(cards), style.names[side], index + 1),
    ),
    leftover.length > 0 && style.leftover + list(leftover),
    totals && style.totals(style.names, totals, scoring),
    leader !== undefined && style.verdict(style.names[leader]),
  ];
  return style.wrap(style.title + lines.filter(Boolean).join('\n'));
}
