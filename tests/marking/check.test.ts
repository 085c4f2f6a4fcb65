import { expect, test } from 'vitest';
import { check } from '../../src/marking/check.ts';
import { BadInput } from '../../src/shared/bad-input.ts';
import { decks, fc, matchUps } from '../support/arbitraries.ts';
import { fixtureText } from '../support/fixtures.ts';
import {
  leaderOf,
  print,
  SCANNING_SLIPS,
  styles,
  totalsOf,
  tricksOf,
} from '../support/programs-output.ts';
import { repeats } from '../support/suite.ts';

const RIGHT = fixtureText('inputs/expected.txt');
const faultsOf = (text, given = {}) => check(text, given, '').faults;

/** Each gives what a program with that slip would print, and the one fault that it should earn. */
const SLIPS = {
  none: (game) => [game],
  picks: (game) => [{ ...game, picks: [game.picks[0], game.picks[0]] }, { code: 'picks' }],
  missing(game, n) {
    const drop = (cards) => cards.filter((card) => card !== game.deck[n % 52]);
    const tricks = game.tricks.map((trick) => ({ ...trick, cards: drop(trick.cards) }));
    return [{ ...game, tricks, leftover: drop(game.leftover) }, { code: 'deck' }];
  },
  repeated: (game, n) => [
    { ...game, leftover: [...game.leftover, game.deck[n % 52]] },
    { code: 'deck' },
  ],
  winner(game, n) {
    const index = n % game.tricks.length;
    const tricks = game.tricks.with(index, {
      ...game.tricks[index],
      side: 1 - game.tricks[index].side,
    });
    return [scored({ ...game, tricks }), { code: 'winner', trick: index + 1 }];
  },
  score(game, n) {
    const totals = game.totals.with(n % 2, game.totals[n % 2] + 1);
    return [{ ...game, totals, leader: leaderOf(totals) }, { code: 'score' }];
  },
  outcome: (game, n) => [
    { ...game, leader: ((game.leader + 2 + (n % 2)) % 3) - 1 },
    { code: 'outcome' },
  ],
  'no verdict': (game) => [{ ...game, leader: undefined }, { code: 'outcome' }],
  ...Object.fromEntries(SCANNING_SLIPS.map((slip) => [slip, (game) => misscanned(game, slip)])),
};

function scored(game) {
  const totals = totalsOf(game.tricks, game.scoring);
  return { ...game, totals, leader: leaderOf(totals) };
}

const sizesOf = ({ tricks }) => tricks.map(({ cards }) => cards.length);

function misscanned(game, slip) {
  const wrong = scored({ ...game, ...tricksOf(game.deck, game.picks, slip) });
  const [own, right] = [sizesOf(wrong), sizesOf(game)];
  const index = [...own, 0].findIndex((size, place) => size !== (right[place] ?? 0));
  if (index < 0) return [wrong];
  // On one pack two slips can end the same tricks, and then either name is right.
  const alike = SCANNING_SLIPS.filter(
    (each) => `${sizesOf(tricksOf(game.deck, game.picks, each))}` === `${own}`,
  );
  const isOneSide =
    wrong.tricks.length > 0 &&
    `${sizesOf(tricksOf(game.deck, game.picks.toReversed(), 'one-side'))}` === `${own}`;
  const named = own.length > 0 && {
    slip: expect.toBeOneOf(isOneSide ? [...alike, 'one-side'] : alike),
  };
  return [wrong, { code: 'trick', trick: index + 1, ...named }];
}

test.each(Object.keys(SLIPS))(
  'in any style, a game with the slip "%s" earns exactly that fault',
  async (slip) => {
    const verdicts = [];
    await fc.assert(
      fc.property(
        decks,
        matchUps,
        styles,
        fc.nat(),
        (deck, { user, computer, scoring }, style, n) => {
          const picks = [user, computer];
          const right = scored({ deck, picks, scoring, ...tricksOf(deck, picks) });
          fc.pre(right.tricks.length > 0);
          const [printed, fault] = SLIPS[slip](right, n);
          const text = print(printed, style);
          const { verdict, faults, game } = check(text, {}, '');
          verdicts.push(verdict);
          // With no line ends its sentences may run together, and a fault may leave two readings.
          if (verdict === 'unsure' && (fault || !/\n|<br>|\\n/i.test(text))) return;
          expect(faults, text).toMatchObject(fault ? [fault] : []);
          if (game) expect(game).toMatchObject({ deck, user, computer, scoring });
        },
      ),
      { numRuns: slip === 'none' ? repeats(100, 400) : repeats(20, 80) },
    );
    // Any unread closing line might be the missing verdict, so that slip is seldom sure.
    const sure = verdicts.filter((it) => it !== 'unsure');
    expect(sure.length).toBeGreaterThan(slip === 'no verdict' ? 0 : verdicts.length / 2);
  },
);

test('arbitrary text is marked or refused, and never throws anything else', async () => {
  const pieces = fc.constantFrom(
    ...RIGHT.split(/(?= |\n)/),
    ...'{}[]<>&;:"\\,=.\0\u001B',
    '<br>',
    'rank',
    'suit',
    '\\u{fffff}',
    '&#1114111;',
    'seed',
    'R',
    '1',
  );
  const texts = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.json(),
    fc.string({ unit: pieces, maxLength: 300, size: 'max' }),
  );
  await fc.assert(
    fc.property(texts, fc.nat(RIGHT.length), (text, at) => {
      for (const input of [text, RIGHT.slice(0, at) + text, text + RIGHT.slice(at)]) {
        try {
          expect(['right', 'wrong', 'unsure']).toContain(
            check(input, { user: 'RBR', computer: 'RRB' }, '').verdict,
          );
        } catch (error) {
          expect(error).toBeInstanceOf(BadInput);
        }
      }
    }),
    { numRuns: repeats(100, 400) },
  );
});

test('a fault says where the trick should end, where it did, and on which line', () => {
  expect(
    faultsOf(RIGHT.replace('10♠ Computer wins trick\n2♠', '10♠ 2♠ Computer wins trick\n')),
  ).toEqual([
    {
      code: 'trick',
      line: 3,
      trick: 1,
      message: 'Trick 1 should end at card 3, 10♠, where red red black comes up. It runs on to 2♠.',
    },
  ]);
});

test('faults that do not follow from one another are all listed, in the contract’s order', () => {
  const text = RIGHT.replace('10♠ Computer', '10♠ User')
    .replace('6♠ Computer wins trick', '6♠')
    .replace('has 1 trick', 'has 5 tricks')
    .replace(/Therefore.*/, '');
  expect(faultsOf(text).map(({ code }) => code)).toEqual(['trick', 'winner', 'score', 'outcome']);
});

test.each([
  ['no totals', RIGHT.replace(/User has.*tricks\./, ''), 'score'],
  ['one total', RIGHT.replace(' and computer has 8 tricks', ''), 'score'],
  ['two verdicts', `${RIGHT}It's a draw.`, 'outcome'],
  ['a verdict denied', RIGHT.replace('computer wins.', 'computer does not win.'), 'outcome'],
  ['no leftover cards', RIGHT.replace(/^A♦ Q♠.*\n/m, ''), 'deck'],
  ['picks of two lengths', RIGHT.replace('red red black', 'red red black red'), 'picks'],
])('with %s it is never called right', (_, text, code) => {
  expect(faultsOf(text)).toMatchObject([{ code }]);
});

test.each([
  ['announcements first', RIGHT.replace(/^(.+) (\w+ wins trick)$/gm, '$2: $1')],
  ['"Trick goes to"', RIGHT.replace(/(\w+) wins trick/g, 'Trick goes to the $1')],
  [
    'a running score',
    RIGHT.replace('8♥ User wins trick', '8♥ User wins trick (User: 1, Computer: 5)'),
  ],
  ['a score line', RIGHT.replace(/User has.*/, 'Computer wins 8-1')],
  ['"You lose"', RIGHT.replace('Therefore, computer wins.', 'You lose!')],
  ['a named winner', RIGHT.replace('Therefore, computer wins.', 'The winner is the computer')],
  ['numbers in words', RIGHT.replace('1 trick', 'one trick').replace('8 tricks', 'eight tricks')],
  ['colours alone', RIGHT.replace(/\w+[♥♦]/g, 'R').replace(/\w+[♠♣]/g, 'B')],
  [
    'colours alone, after prompts that name them',
    'Colour (R for red, B for black):\n'.repeat(4) +
      RIGHT.replace(/\w+[♥♦]/g, 'red')
        .replace(/\w+[♠♣]/g, 'black')
        .replace(/\n(.*\nUser has)/, '\nUnwanted: $1'),
  ],
  [
    'colours alone, and the pile again at every card',
    RIGHT.replace(/^((?:\w+[♥♦♠♣] ?)+)/gm, (cards) =>
      cards
        .trim()
        .split(' ')
        .map(
          (_, n, all) =>
            `Table: ${all
              .slice(0, n + 1)
              .map((card) => (/[♥♦]/.test(card) ? 'R' : 'B'))
              .join('')}\n`,
        )
        .join(''),
    ),
  ],
  ['a seed like a card', `${RIGHT}Seed: 7♣\nFinished in 0.5s`],
  ['no line ends', RIGHT.replaceAll('\n', '')],
])('a right game with %s is right', (_, text) => {
  expect(faultsOf(text)).toEqual([]);
});

test('the marker’s picks fill in what the text leaves out, and never overrule it', () => {
  const bare = RIGHT.split('\n').slice(2).join('\n');
  expect(() => faultsOf(bare, { user: 'RBR' })).toThrow('what the computer chose');
  expect(faultsOf(bare, { user: 'RBR', computer: 'RRB' })).toEqual([]);
  const { verdict, game } = check(RIGHT, { user: 'BBB' }, '');
  expect([verdict, game.notes]).toEqual(['right', [expect.stringContaining('not the BBB')]]);
});
