import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { check } from '../../src/marking/check.ts';
import { fileText } from '../../src/marking/file-text.ts';
import { markFile, markingRow, reasonOf } from '../../src/marking/markings.ts';
import { tryParse } from '../../src/shared/bad-input.ts';
import { fixtureText } from '../support/fixtures.ts';
import { RECORDED } from '../support/recorded.ts';
import { sample } from '../support/suite.ts';

const RIGHT = fixtureText('inputs/expected.txt');
const marked = (text, given = {}) => check(text, given, '');
const TOTALS = /User has.*tricks\./;
const VERDICT = 'Therefore, computer wins.';

test.each(readdirSync('tests/fixtures/outputs/right'))('%s is right', (name) => {
  expect(marked(fixtureText(`outputs/right/${name}`))).toMatchObject({
    verdict: 'right',
    sure: true,
    unread: [],
  });
});

test.each([
  ['card-counts', 'score', 'gives the user 99'],
  ['sides-swapped', 'winner', 'swapped'],
  ['verdict', 'outcome', 'says that the user wins'],
])('%s.txt is surely wrong in its %s', (name, code, words) => {
  expect(marked(fixtureText(`outputs/wrong/${name}.txt`))).toMatchObject({
    verdict: 'wrong',
    sure: true,
    faults: [{ code, message: expect.stringContaining(words) }],
  });
});

test('no game of the sample programs is wrong, and many are right', () => {
  const markings = Object.entries(RECORDED).flatMap(([name, games]) =>
    sample(games, 2).map(({ text }) => ({ name, ...tryParse(() => marked(text)) })),
  );
  expect(markings.filter(({ verdict }) => verdict === 'wrong')).toEqual([]);
  const share = (wanted) =>
    markings.filter(({ verdict }) => verdict === wanted).length / markings.length;
  expect(share('right')).toBeGreaterThan(0.35);
  // A text is refused if its picks are not found, and then it has no verdict.
  expect(share(undefined)).toBeLessThan(0.05);
});

test.each(readdirSync('tests/fixtures/outputs/unsure'))(
  '%s is unsure, and shows a line beside the truth',
  (name) => {
    expect(marked(fixtureText(`outputs/unsure/${name}`))).toMatchObject({
      verdict: 'unsure',
      sure: false,
      faults: expect.arrayContaining([
        expect.objectContaining({ message: expect.stringMatching(/^You printed ".*\. [A-Z]/) }),
      ]),
    });
  },
);

test('our own transcript is right however it is wrapped', () => {
  for (const width of [8, 12, 20, 31, 72]) {
    const lines = RIGHT.replaceAll('\n', ' ').match(
      new RegExp(`\\S.{0,${width}}(?= |$)|\\S+`, 'g'),
    );
    for (const start of ['', '> '])
      expect(marked(lines.map((line) => start + line).join('\n')).verdict).toBe('right');
  }
});

test('a running score is checked, or said to be unchecked', () => {
  const scored = (score) => marked(RIGHT.replace('8♥ User wins trick', `$&\n${score}`));
  expect(scored('User 1, Computer 5')).toMatchObject({
    verdict: 'right',
    game: expect.not.objectContaining({ notes: expect.anything() }),
  });
  expect(scored('User 2, Computer 5').faults).toMatchObject([
    { code: 'score', message: expect.stringContaining('1 trick and the computer 5') },
  ]);
  expect(scored('Standings: 2 to 5').game.notes).toEqual([expect.stringContaining('unchecked')]);
});

test('a name in place of "You" does not hide a wrong trick', () => {
  const late = RIGHT.replace('8♥ User wins trick\n10♦', '8♥ 10♦ User wins trick\n');
  for (const text of [late.replace(/user/gi, 'Sam'), late.replace('User wins', 'Sam wins')])
    expect(marked(text)).toMatchObject({ verdict: 'wrong', faults: [{ code: 'trick', trick: 6 }] });
});

test.each([
  [
    'a winner that runs into a score',
    RIGHT.replace('8♥ User wins trick', '8♥ Trick 6: User (user 1, computer 5)'),
  ],
  ['"nobody" for a verdict', RIGHT.replace(VERDICT, 'Nobody wins.')],
  ['praise for a verdict', RIGHT.replace(VERDICT, 'Better luck next time!')],
  ['a verdict that looks like a total', RIGHT.replace(VERDICT, 'Winner: computer (8)')],
  ['one side’s cards', RIGHT.replace(TOTALS, 'Computer takes 3 cards.\n$&')],
  [
    'a pick beside an example',
    RIGHT.replace('User chose', 'You choose BBB, say.\nYou pick BBB.\nSo you have gone with'),
  ],
])('%s is not held against a right game', (_, text) => {
  expect(marked(text).verdict).toBe('unsure');
});

test('a number that a later total corrects is no sure fault', () => {
  const text = RIGHT.replace(TOTALS, 'Computer gains 1 trick.\n$&');
  expect(marked(text).verdict).toBe('unsure');
});

test('cards may be drawn as boxes', () => {
  const drawn = RIGHT.replace(/^((?:\w+[♥♦♠♣] ?)+)(.*)/gm, (_, cards, rest) => {
    const row = (inside) =>
      cards
        .trim()
        .split(' ')
        .map((card) => `│${inside(card.slice(0, -1), card.at(-1)).padEnd(4)}│`)
        .join(' ');
    return [
      row((rank) => rank),
      row((__, suit) => ` ${suit}`),
      row((rank) => `  ${rank}`),
      rest,
    ].join('\n');
  });
  expect(marked(drawn).verdict).toBe('right');
});

describe('a fault that is only a thing not found', () => {
  test.each([
    ['a trick', RIGHT.replace('8♥ User wins trick', '8♥ Bravo!'), 'trick', 8, 'Bravo!'],
    ['the totals', RIGHT.replace(TOTALS, 'Tally I against VIII.'), 'score', 13, 'Tally I'],
    ['the verdict', RIGHT.replace(VERDICT, '\nHard cheese.'), 'outcome', 14, 'Hard cheese.'],
    ['the verdict, as a picture', RIGHT.replace(VERDICT, '\n😢'), 'outcome', 14, '😢'],
    ['a card', RIGHT.replace('J♥', 'Bauer♥'), 'deck', 3, 'Bauer♥'],
  ])('is not sure while %s stands unread', (_, text, code, line, words) => {
    const { verdict, sure, faults, unread } = marked(text);
    expect([verdict, sure, faults[0].code, faults[0].slip]).toEqual([
      'unsure',
      false,
      code,
      undefined,
    ]);
    expect(unread).toContainEqual({ line, text: expect.stringContaining(words) });
  });

  test.each([
    ['a trick', RIGHT.replace('8♥ User wins trick', '8♥')],
    ['the totals', RIGHT.replace(TOTALS, '')],
    ['the verdict', RIGHT.replace(VERDICT, '')],
    ['a card', RIGHT.replace('J♥', '')],
  ])('is sure where the place of %s is empty', (_, text) => {
    expect(marked(text)).toMatchObject({ verdict: 'wrong', sure: true, unread: [] });
  });
});

test.each([
  ['"Cards drawn"', RIGHT.replace(TOTALS, 'Cards drawn: 52\n$&')],
  ['"Card" under a score', `${RIGHT.replace(TOTALS, 'User: 1\nComputer: 8\nCard count: 52\n')}`],
  ['"trick(s)"', RIGHT.replace(TOTALS, 'User won 1 trick(s).\nComputer won 8 trick(s).')],
  [
    '"round" for the game',
    RIGHT.replaceAll('wins trick', 'wins').replace(VERDICT, 'Computer wins this round.'),
  ],
  ['a margin', RIGHT.replace(VERDICT, 'Computer wins by 7 tricks.')],
  ['names after the totals', RIGHT.replace(TOTALS, '1 for you and 8 for me.')],
  [
    '"of the"',
    RIGHT.replace(TOTALS, 'User won 1 of the 9 tricks.\nComputer won 8 of the 9 tricks.'),
  ],
  ['a question at the end', `${RIGHT}Can you win next time?`],
  ['an example in the prompt', `Enter your colours (e.g. BBB): ${RIGHT}`],
  ['example cards', `For example, 2♥ 5♠ K♦ is red black red.\n${RIGHT}`],
  [
    'picks in a table',
    RIGHT.replace(/^.*\n.*\n/, '<table><tr><th>You<th>Computer<tr><td>RBR<td>RRB</table>\n'),
  ],
  ['a name that is not known', RIGHT.replace(/computer/gi, 'Hal')],
  [
    'the pile printed again',
    RIGHT.replace(/^(\S+ \S+) \S+ .*/gm, (row, two) =>
      /[♥♦♠♣]/.test(two) ? `${two}\n${row}` : row,
    ),
  ],
  ['the leftover cards listed twice', RIGHT.replace(/^A♦ Q♠.*/m, '$&\nLeft over: $&')],
  ['a picture beside each card', RIGHT.replace(/(\w+)♥/g, '<img src="img/$1_of_hearts.png">$&')],
])('a right game with %s is right', (_, text) => {
  expect(marked(text).faults).toEqual([]);
});

const ENDS_ON_A_TRICK = RECORDED['python-functions-en'].find(({ text }) =>
  text.includes('(no cards)'),
).text;

test.each([
  [
    'a wrong total after a right running score',
    RIGHT.replace('A♠ Computer wins trick', '$& (User 1, Computer 8)').replace(
      TOTALS,
      'Endstand 2:8.',
    ),
    'score',
  ],
  ['no verdict after a trick on the last card', ENDS_ON_A_TRICK.replace(/.*\n?$/, ''), 'outcome'],
  [
    'a card twice in a pile that is printed again',
    RIGHT.replace(/^(\S+[♥♦♠♣] \S+) \S+ .*/gm, '$1\n$&').replace(
      '10♠ Computer',
      '10♠ 10♠ Computer',
    ),
    'deck',
  ],
  [
    '"No winner" of the cards left over, and no verdict',
    RIGHT.replace(VERDICT, 'No winner.'),
    'outcome',
  ],
  [
    'a trick’s last card again in the next pile',
    RIGHT.replace(/^(.*[♥♦♠♣]) (\w+ wins trick)/gm, '$1\n$2: $1').replaceAll('2♠ 6♦', '10♠ 2♠ 6♦'),
    'deck',
  ],
  ['its last card twice', RIGHT.replace('4♥\n', '4♥\nRed: 4♥\n'), 'deck'],
])('with %s it is unsure', (_, text, code) => {
  expect(marked(text)).toMatchObject({ verdict: 'unsure', faults: [{ code }] });
});

test('totals under the wrong names are wrong', () => {
  const text = RIGHT.replace(TOTALS, 'Computer User\n1 8\n');
  expect(marked(text)).toMatchObject({ verdict: 'wrong', faults: [{ code: 'score' }] });
});

test('a fault in HTML on one line quotes its row', () => {
  const [fault] = marked(RIGHT.replace('6♠ Computer', '6♠ User').replaceAll('\n', '<br>')).faults;
  expect(fault).toMatchObject({
    line: 1,
    message: expect.stringContaining('"3♦ 3♥ 7♦ 6♠ User wins trick"'),
  });
});

describe('a file’s row', () => {
  const rowOf = (content, given = {}) => markFile(fileText('x', Buffer.from(content)), given, '');

  test.each([
    ['a.out', Buffer.from('7f454c46020101000000000000000000', 'hex'), 'compiled program'],
    ['a .pyc', Buffer.from('a70d0d0a00000000e3000000', 'hex'), 'compiled program'],
    ['rich text', '{\\rtf1\\ansi Q\\uc0\\u9830 }', 'rich text'],
    ['Python', readFileSync('tests/fixtures/submissions/python-right/game.py'), 'source code'],
    ['PHP', readFileSync('tests/fixtures/submissions/php-right/lab/game.php'), 'source code'],
    ['nothing', '', 'empty'],
  ])('names %s for what it is', (_, content, words) => {
    expect(rowOf(content)).toMatchObject({
      verdict: 'unreadable',
      detail: expect.stringContaining(words),
    });
  });

  test('shows a pick of the marker’s that the text contradicts', () => {
    const marking = rowOf(RIGHT, { user: 'BBB' });
    expect([reasonOf(marking), markingRow(marking).message]).toEqual(
      Array(2).fill(expect.stringContaining('not the BBB')),
    );
  });

  test('shows what went unread beside the truth, and ends with "sure"', () => {
    const marking = rowOf(RIGHT.replace(VERDICT, '\nHard cheese.'));
    expect(reasonOf(marking)).toMatch(
      'Line 14: You printed "Hard cheese.", which was not understood. By the rules: At 1 to 8, the computer wins.',
    );
    expect(Object.entries(markingRow(marking)).at(-1)).toEqual(['sure', false]);
  });
});
