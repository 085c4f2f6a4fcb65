import { describe, expect, test } from 'vitest';
import { parseSeed } from '../../src/cards/seed.ts';
import { seededDeck } from '../../src/cards/shuffle.ts';
import { randomPick } from '../../src/colours/play.ts';
import { parsePrintout } from '../../src/colours/reading/printout.ts';
import { allSequences } from '../../src/colours/sequence.ts';
import { verdictOf } from '../../src/marking/learning/checks.ts';
import { markProgram } from '../../src/marking/learning/program.ts';
import { fc } from '../support/arbitraries.ts';
import {
  leaderOf,
  print,
  SCANNING_SLIPS,
  styles,
  totalsOf,
  tricksOf,
} from '../support/programs-output.ts';
import { RECORDED } from '../support/recorded.ts';
import { repeats, sample } from '../support/suite.ts';

const scored = (game) => {
  const totals = totalsOf(game.tricks, 'tricks');
  return { ...game, totals, leader: leaderOf(totals) };
};
const rescanned = (game, slip) => scored({ ...game, ...tricksOf(game.deck, game.picks, slip) });
const flipped = ({ side, cards }) => ({ side: 1 - side, cards });

/** Each gives what a program with that slip would print, and the check that it must fail. */
const SLIPS = {
  ...Object.fromEntries(
    SCANNING_SLIPS.map((slip) => [slip, ['trick', (game) => rescanned(game, slip)]]),
  ),
  'another pick': [
    'obeys',
    (game) => {
      const user = game.picks[0].replace(/.$/, 'R');
      return user === game.picks[1] ? game : rescanned({ ...game, picks: [user, game.picks[1]] });
    },
  ],
  'the same pick': [
    'picks',
    (game, n) => (n % 9 ? game : rescanned({ ...game, picks: [game.picks[0], game.picks[0]] })),
  ],
  'no leftover cards': ['deck', (game) => ({ ...game, leftover: [] })],
  'sides swapped': ['winner', (game) => scored({ ...game, tricks: game.tricks.map(flipped) })],
  'one name for all': [
    'winner',
    (game) => ({ ...game, tricks: game.tricks.map((it) => ({ ...it, side: 0 })) }),
  ],
  'totals swapped': ['score', (game) => ({ ...game, totals: game.totals.toReversed() })],
  'a total one too high': [
    'score',
    (game) => ({ ...game, totals: [game.totals[0] + 1, game.totals[1]] }),
  ],
  'no draws': ['outcome', (game) => ({ ...game, leader: Math.abs(game.leader) })],
  'the verdict reversed': [
    'outcome',
    (game) => ({ ...game, leader: game.leader < 0 ? -1 : 1 - game.leader }),
  ],
};

const GAMES = Array.from({ length: 48 }, (_, n) => {
  const [seed, user] = [parseSeed(`game ${n}`), allSequences(3)[n % 8]];
  return rescanned({
    deck: seededDeck(seed),
    picks: [user, randomPick(user, seed)],
    scoring: 'tricks',
  });
});

function marked(write, slip = (game) => game, games = GAMES) {
  return markProgram(
    games.map((game, n) => ({
      printout: parsePrintout(write(slip(game, n))),
      given: game.picks[0],
    })),
  );
}
const failing = ({ checks }) =>
  checks.filter(({ result }) => result === 'fail').map(({ code }) => code);

/** Every word becomes one of no language, so only the games can teach it. */
const inCipher = (text) =>
  text.replace(/\b[a-z]{2,}\b/gi, (word) =>
    /^[RB]+$/.test(word)
      ? word.replaceAll('R', 'X').replaceAll('B', 'Z')
      : [...word.toLowerCase()]
          .map((letter) => 'qwzxvjyukfghlmnptbiesardoc'[letter.charCodeAt(0) - 97])
          .join('')
          .concat('ü'),
  );
const cardsOf = (cards) =>
  cards.map((card) => card.replace(/.$/, (suit) => '♥♦♠♣'['HDSC'.indexOf(suit)]));
const NAMES = ['Player', 'Computer'];
const words = (pick) => [...pick].map((colour) => (colour === 'R' ? 'red' : 'black')).join(' ');
const opening = ({ picks }) => picks.map((pick, side) => `${NAMES[side]} chose ${words(pick)}`);
const closing = ({ totals, leader }) => [
  `${NAMES[0]} has ${totals[0]} tricks and ${NAMES[1]} has ${totals[1]} tricks`,
  leader < 0 ? 'It is a draw' : `${NAMES[leader]} wins the game`,
];
const told = (trick, rest) => (game) =>
  [
    ...opening(game),
    ...game.tricks.flatMap((it, n) => trick(cardsOf(it.cards), NAMES[it.side], n + 1)),
    ...rest(cardsOf(game.leftover)),
    ...closing(game),
  ].join('\n');
const piles = (cards) => cards.map((_, n) => `Pile: ${cards.slice(0, n + 1).join(' ')}`);

const LAYOUTS = {
  'a trick to a line': told(
    (cards, name) => `${cards.join(' ')} ${name} wins trick`,
    (cards) => [cards.join(' ')],
  ),
  'the pile at every card': told((cards, name) => [...piles(cards), `Trick to ${name}`], piles),
  'a heading over each trick': told(
    (cards, name, n) => [`Trick ${n} goes to ${name}`, ...cards],
    (cards) => ['Left over', ...cards],
  ),
};

describe.each(sample(Object.entries(LAYOUTS), 2))(
  'in a language that nobody speaks, with %s',
  (_, layout) => {
    const write = (game) => inCipher(layout(game));

    test('a right program is right', () => {
      expect(marked(write).checks.filter(({ result }) => result !== 'pass')).toEqual([]);
    });

    test.each(Object.entries(SLIPS))('the slip "%s" fails its check', (name, [code, slip]) => {
      const marking = marked(write, slip);
      // A heading that never changes, in unknown words, might announce the trick before it.
      const isHeading =
        name === 'one name for all' && layout === LAYOUTS['a heading over each trick'];
      // Unknown words beside a name might say that it lost.
      if (isHeading || name === 'the verdict reversed')
        expect(verdictOf(marking.checks)).toBe('unsure');
      else expect(failing(marking)).toContain(code);
      if (code === 'trick') expect(marking.checks.find((it) => it.code === code).slip).toBe(name);
    });
  },
);

// The runner relies on this slip to see that a program never matches the pick as it was typed.
test('a game with no trick does not hide that only one side is looked for', () => {
  const [reds, blacks] = [/[HD]$/, /[SC]$/].map((suits) =>
    GAMES[0].deck.filter((card) => suits.test(card)),
  );
  const trickless = { deck: reds.flatMap((red, n) => [red, blacks[n]]), picks: ['RBR', 'BBB'] };
  const onlyComputer = (game) =>
    scored({ ...game, ...tricksOf(game.deck, ['never', game.picks[1]]) });
  const write = told(
    (cards, name) => [cards.join(' '), `${name} wins this trick`],
    (cards) => ['Left over:', cards.join(' ')],
  );
  const { checks } = marked(write, onlyComputer, [trickless, ...GAMES.slice(1, 16)]);
  expect(checks.find(({ code }) => code === 'trick').slip).toBe('one-side');
});

test('in any style, a right program is right and a slipped one is wrong', async () => {
  await fc.assert(
    fc.property(styles, fc.constantFrom(...Object.values(SLIPS)), (random, [code, slip]) => {
      // A pack that is listed first shows the leftover cards.
      const style = {
        ...random,
        listsPack: random.listsPack && slip !== SLIPS['no leftover cards'][1],
      };
      const write = (game) => print(game, style);
      // Without line ends, a trick on the last card runs into the totals.
      const hasLineEnds = /\n|<br>|\\n/i.test(write(GAMES[0]));
      const allowed = (verdict) => (hasLineEnds ? [verdict] : [verdict, 'unsure']);
      expect(allowed('right'), write(GAMES[0])).toContain(verdictOf(marked(write).checks));
      const slipped = marked(write, slip);
      expect(allowed('wrong'), write(slip(GAMES[0], 0))).toContain(verdictOf(slipped.checks));
      if (hasLineEnds) expect(failing(slipped), write(slip(GAMES[0], 0))).toContain(code);
    }),
    { numRuns: repeats(8, 25) },
  );
});

/** Every recorded program is right. Sixteen games leave these two with a doubt about one check. */
const DOUBTS = { 'js-readline2-en': ['score: unsure'], 'php-tugas2-id': ['outcome: unsure'] };

test.each(sample(Object.keys(RECORDED), 10))(
  '%s passes its checks, with its picks given or not',
  (name) => {
    const samples = RECORDED[name].map(({ text, given }) => ({
      printout: parsePrintout(text),
      given,
    }));
    for (const each of [samples, samples.map(({ printout }) => ({ printout }))]) {
      const { checks, wantsMore } = markProgram(each);
      // Sixteen games may have no draw, and then the only doubt is that its verdict was not tried.
      const isUntried = ({ message }) =>
        wantsMore && message.includes('that verdict was not tried');
      const others = checks.filter((check) => check.result !== 'pass' && !isUntried(check));
      expect(others.map(({ code, result }) => `${code}: ${result}`)).toEqual(DOUBTS[name] ?? []);
      if (!wantsMore) expect(verdictOf(checks)).toBe(DOUBTS[name] ? 'unsure' : 'right');
    }
  },
);

describe('it is unsure', () => {
  const write = LAYOUTS['a trick to a line'];
  const unsure = (marking) => {
    expect(verdictOf(marking.checks)).toBe('unsure');
    return marking.checks
      .filter(({ result }) => result === 'unsure')
      .map(({ message }) => message)
      .join();
  };

  test('of too few different games', () => {
    expect(
      unsure(marked(write, undefined, [...GAMES.slice(0, 5), ...GAMES.slice(0, 5)])),
    ).toContain('only 5');
  });

  test('of a verdict that never came up, and asks for more games', () => {
    const marking = marked(
      write,
      undefined,
      GAMES.filter(({ leader }) => leader >= 0),
    );
    expect([unsure(marking), marking.wantsMore]).toEqual([expect.stringContaining('draw'), true]);
  });

  test('of verdicts that name nobody, in words that it does not know', () => {
    const nameless = (game) => write(game).replace(/.*$/, ['Ooh', 'Aah', 'Meh'].at(game.leader));
    expect(unsure(marked(nameless))).toContain('"Ooh" when the user wins');
  });

  test('of a last card that is always printed twice', () => {
    const doubling = (game) =>
      write(game).replace('\nPlayer has', `\nNext ${cardsOf(game.deck).at(-1)}$&`);
    expect(unsure(marked(doubling))).toContain('printed twice');
  });

  test('of cards that it cannot read', () => {
    expect(unsure(marked((game) => write(game).replaceAll('J', 'Jätkä')))).toContain(
      'could not all be read',
    );
  });
});
