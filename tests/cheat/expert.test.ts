import { describe, expect, test } from 'vitest';
import { playLineUp, playOut } from '../../bench/line-ups.ts';
import { careful, dodger } from '../../bench/rivals.ts';
import { runCourse } from '../../scripts/train/course.ts';
import { Learner, worthOf } from '../../scripts/train/learner.ts';
import { NetworkTrainer } from '../../scripts/train/network-trainer.ts';
import { TacticBreeder } from '../../scripts/train/tactic-breeder.ts';
import { randomTraits } from '../../scripts/train/tactics.ts';
import { RANKS } from '../../src/cards/card.ts';
import { seededDeck } from '../../src/cards/shuffle.ts';
import { seededStream } from '../../src/cards/stream.ts';
import { ofRank } from '../../src/cheat/hand.ts';
import { RULES_V1 } from '../../src/cheat/house-rules.ts';
import { formatActions } from '../../src/cheat/notation.ts';
import { EXPERT } from '../../src/cheat/players/expert/expert.ts';
import { logistic, Network } from '../../src/cheat/players/expert/network.ts';
import { cachedNotebook, freshNotebook } from '../../src/cheat/players/expert/notebook-cache.ts';
import { playerOf } from '../../src/cheat/players/expert/policy.ts';
import { PLAYERS } from '../../src/cheat/players/levels.ts';
import { dealHands, reduce } from '../../src/cheat/rules.ts';
import { viewOf } from '../../src/cheat/view.ts';
import { LEARNT_RULES } from '../support/cheat.ts';
import { slowTest } from '../support/suite.ts';

const { normal, expert } = PLAYERS;
const FIRST_OUT = { ...RULES_V1, ends: 'first-out' };

// A quick guard. The figures that count come from `npm run tournament`.
test('the expert stays far ahead of a fair share', async () => {
  expect((await playLineUp(expert, 'normal', 30, 'guard', FIRST_OUT)).first).toBeGreaterThan(0.65);
});

slowTest(
  'calling in place of lying gets nowhere near a fair share from three experts',
  async () => {
    expect((await playLineUp(dodger, 'expert', 100, 'guard', FIRST_OUT)).first).toBeLessThan(0.15);
  },
);

describe('a cached notebook', () => {
  test.each(LEARNT_RULES.filter(({ seats, ends }) => seats % 3 === 0 && ends === 'first-out'))(
    'changes no move, with $seats seats and $claims claims',
    (rules) => {
      const gameOf = (player) =>
        formatActions(playOut('kept', [careful, ...Array(rules.seats - 1).fill(player)], rules));
      const afresh = gameOf(playerOf(EXPERT, freshNotebook));
      // The second time, each notebook has run ahead of the game.
      expect([gameOf(expert), gameOf(expert)]).toEqual([afresh, afresh]);
    },
  );

  /** Twelve turns in which each seat lays its first card as an ace. One turn may be called. */
  function viewAfter(deck, calledTurn) {
    let state = dealHands(deck);
    for (let turn = 0; turn < 12; turn++) {
      const { seat, hands } = state;
      state = reduce(state, { type: 'lay', seat, rank: 'A', cards: [hands[seat][0]] });
      state = reduce(state, { type: 'settle', caller: turn === calledTurn ? 3 : null });
    }
    return viewOf(state, 0);
  }
  const deck = seededDeck('kept');
  const lastOf = (seat) => deck.indexOf(dealHands(deck).hands[seat].at(-1));
  const swapped = deck.with(lastOf(0), deck[lastOf(1)]).with(lastOf(1), deck[lastOf(0)]);

  test.each([
    ['the same game', viewAfter(deck), true],
    ['a game with another call', viewAfter(deck, 10), false],
    ['a game with another hand', viewAfter(swapped), false],
  ])('is used again, or not, for %s', (_, view, isReused) => {
    const first = cachedNotebook(viewAfter(deck));
    expect(cachedNotebook(view) === first).toBe(isReused);
  });
});

test('what a notebook can prove is always so', () => {
  let ruledOut = 0;
  for (const rules of LEARNT_RULES.filter(({ ends }) => ends === 'first-out')) {
    const end = playOut('proof', Array(rules.seats).fill(normal), rules);
    let state = dealHands(seededDeck('proof'), rules);
    const notes = freshNotebook(viewOf(state, 0));
    for (const { seat, rank, cards, call } of end.turns) {
      state = reduce(state, { type: 'lay', seat, rank, cards });
      state = reduce(state, { type: 'settle', caller: call?.caller ?? null });
      notes.catchUp(viewOf(state, 0));
      const spare = RANKS.map(
        (it, index) => notes.proof.most(1, index) - ofRank(state.hands[1], it).length,
      );
      expect(Math.min(...spare)).toBeGreaterThanOrEqual(0);
      ruledOut += spare.filter((cards) => cards === 0).length;
    }
  }
  expect(ruledOut).toBeGreaterThan(300);
});

describe('training', () => {
  test('repeats itself from its seed, and from no other', () => {
    const train = (seed) => {
      const randomBelow = seededStream(seed, 'training');
      const learner = new Learner(randomBelow);
      const league = [['learner', 'tactic', 1]];
      runCourse(
        learner,
        { games: 3, batch: 1, league, rules: () => FIRST_OUT },
        EXPERT,
        randomBelow,
      );
      return learner.play.save();
    };
    const first = train('one');
    expect(train('one')).toEqual(first);
    expect(train('two')).not.toEqual(first);
  });

  test('learners share part of a win while a rival is in, and then race each other', () => {
    const kinds = ['learner', 'tactic', 'learner', 'learner'];
    const worths = (stillIn) =>
      stillIn.map((winner) => worthOf(winner, { seat: 2, stillIn }, kinds));
    expect(worths([0, 1, 2, 3])).toEqual([0.7, 0, 1, 0.7]);
    expect(worths([0, 2, 3])).toEqual([0, 1, 0]);
  });

  test('bred tactics mostly cross the latest winners, and some are new', () => {
    const randomBelow = seededStream('sparring', 'training');
    const breeder = new TacticBreeder();
    const winners = ['old', 'mother', 'father'].map((name) => ({
      ...randomTraits(randomBelow),
      usual: name,
      theft: name,
    }));
    for (let win = 0; win < 1000; win++) breeder.noteWinner(winners[win < 500 ? 0 : 1 + (win % 2)]);
    const partners = Array.from({ length: 400 }, () => breeder.draw(randomBelow));
    const share = (isSo) => partners.filter(isSo).length / partners.length;
    expect(share(({ usual }) => usual === 'old')).toBe(0);
    expect(share(({ usual }) => typeof usual === 'function')).toBeCloseTo(0.2, 1);
    expect(share(({ usual, theft }) => usual === 'mother' && theft === 'father')).toBeCloseTo(
      0.1,
      1,
    );
  });

  test('teaches a network what no straight line can tell apart', () => {
    const trainer = new NetworkTrainer(
      { inputs: ['a', 'b'], units: 8 },
      seededStream('either', 'training'),
    );
    const cases = [
      [0, 0],
      [0, 1],
      [1, 0],
      [1, 1],
    ];
    for (let step = 0; step < 300; step++) {
      for (const [a, b] of cases) trainer.addExample([a], [b], a !== b);
      trainer.step(0.03);
    }
    const network = Network.load(trainer.save(), ['a', 'b']);
    expect(cases.map(([a, b]) => logistic(network.withSituation([a]).score([b])))).toEqual(
      [0, 1, 1, 0].map((chance) => expect.closeTo(chance, 1)),
    );
  });
});

test.each([
  [['b', 'a'], 'Feature 1 is b, but the weights were trained on a'],
  [['a'], 'Feature 2 is gone'],
  [['a', 'b', 'c'], 'Feature 3 is c'],
])('weights trained on a and b are refused for %j', (inputs, message) => {
  const saved = { units: 8, inputs: ['a', 'b'], weights: Array(32).fill(0) };
  expect(() => Network.load(saved, inputs)).toThrow(message);
});
