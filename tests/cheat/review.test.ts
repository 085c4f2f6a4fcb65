import { describe, expect, test } from 'vitest';
import { meanOf, tryAdvice } from '../../bench/advice.ts';
import { calibrate } from '../../bench/calibration.ts';
import { playOut } from '../../bench/line-ups.ts';
import { alwaysFour, mute } from '../../bench/rivals.ts';
import { PACK } from '../../src/cards/card.ts';
import { seededDeck } from '../../src/cards/shuffle.ts';
import { without } from '../../src/cheat/hand.ts';
import { RULES_V1 } from '../../src/cheat/house-rules.ts';
import { LEVELS } from '../../src/cheat/levels.ts';
import { isProvedFalse } from '../../src/cheat/players/baselines.ts';
import { Notebook, toNumericClaim } from '../../src/cheat/players/expert/notebook.ts';
import { SeatPosition } from '../../src/cheat/players/expert/position.ts';
import { PLAYERS } from '../../src/cheat/players/levels.ts';
import { replayOf } from '../../src/cheat/reports.ts';
import { whyCall } from '../../src/cheat/review/call-reasons.ts';
import { analyseSeat, reviewGame, withReview } from '../../src/cheat/review/review.ts';
import { dealHands, isCheat, reduce } from '../../src/cheat/rules.ts';
import { statesOf } from '../../src/cheat/scene.ts';
import { viewOf } from '../../src/cheat/view.ts';
import { LEARNT_RULES } from '../support/cheat.ts';
import { slowTest } from '../support/suite.ts';

/** Every third variant takes in each number of seats, and both kinds of claim and of ending. */
const GAMES = LEARNT_RULES.filter((_, n) => n % 3 === 0).map((rules, n) => {
  const [level, seed] = [LEVELS.at(-1 - (n % 4)), `review-${n}`];
  const players = [n % 2 ? mute : alwaysFour, ...Array(rules.seats - 1).fill(PLAYERS[level])];
  const state = playOut(seed, players, rules);
  const played = replayOf({ level, ranked: false, seed, state }, '');
  const replay = withReview(played, reviewGame(played));
  return { replay, states: statesOf(replay) };
});

describe('bluffChance', () => {
  test('is null for the seat that played and those out, and 1 for a provable lie alone', () => {
    let proved = 0;
    for (const { replay, states } of GAMES) {
      for (const [turn, move] of replay.moves.entries()) {
        const claim = { rank: move.rank, count: move.cards.length };
        const expected = replay.seats.map((_, seat) => {
          if (seat === move.seat || states[turn].placed.includes(seat)) return null;
          if (!isProvedFalse(viewOf({ ...states[turn], turns: [] }, seat), claim)) {
            return expect.toSatisfy((it) => it > 0 && (it < 1 || move.cheat));
          }
          proved++;
          return 1;
        });
        expect(move.bluffChance).toEqual(expected);
      }
    }
    expect(proved).toBeGreaterThan(50);
  });

  // A quick guard. The figures that count come from `npm run tournament`.
  test('is about as often right as it says', () => {
    const bins = calibrate('hard', 24, 'guard').filter(({ claims }) => claims >= 200);
    expect(bins).not.toEqual([]);
    for (const { claims, expected, lies } of bins) {
      expect(Math.abs(expected - lies) / claims).toBeLessThan(0.08);
    }
  });
});

test('changing cards that a seat has not seen changes none of its chances or verdicts', () => {
  let truthsChanged = 0;
  for (const { replay, states } of GAMES) {
    const moves = replay.moves.slice(0, 12);
    const playerTypes = replay.seats.map(() => replay.level);
    for (const seat of replay.seats.keys()) {
      const { hand, events } = viewOf(states[moves.length], seat);
      const shown = events.flatMap(({ cards, call }) => [...(cards ?? []), ...(call?.taken ?? [])]);
      const unseen = without(PACK, [...hand, ...shown]);
      const swap = (card) => (unseen.includes(card) ? unseen.at(unseen.indexOf(card) - 1) : card);
      const other = statesOf({
        ...replay,
        deck: replay.deck.map(swap),
        moves: moves.map((move) => ({ ...move, cards: move.cards.map(swap) })),
      });
      expect(analyseSeat(other, seat, playerTypes)).toEqual(
        analyseSeat(states.slice(0, other.length), seat, playerTypes),
      );
      truthsChanged += moves.filter(
        ({ cheat, cards }) => !cheat && unseen.includes(cards[0]),
      ).length;
    }
  }
  expect(truthsChanged).toBeGreaterThan(50);
});

describe('a review', () => {
  const eachSeat = GAMES.flatMap(({ replay, states }) =>
    replay.reviews.map((review, seat) => ({ ...replay, states, review, seat })),
  );

  test('has a chance of winning that starts near a fair share and ends at the result', () => {
    for (const { review, moves, seats, seat } of eachSeat) {
      expect(review.winChance).toHaveLength(moves.length + 1);
      expect(Math.abs(review.winChance[0] - 1 / seats.length)).toBeLessThan(0.2);
      expect(review.winChance.at(-1)).toBe(Number(seats[seat].place === 1));
    }
  });

  test('counts only what happened', () => {
    for (const { review, moves, seat } of eachSeat) {
      const at = (turns) => turns.map((turn) => moves[turn - 1]);
      const stood = moves.filter(({ cheat, caller }) => cheat && caller === null);
      expect(at(review.bluffsGotAway)).toEqual(stood.filter((move) => move.seat === seat));
      expect(stood).toEqual(expect.arrayContaining(at(review.callsMissed)));
      for (const move of at(review.callsWasted)) {
        expect(move).toMatchObject({ caller: seat, cheat: false });
      }
    }
    for (const tally of ['bluffsGotAway', 'callsMissed', 'callsWasted']) {
      expect(eachSeat.flatMap(({ review }) => review[tally]).length).toBeGreaterThan(0);
    }
  });

  test('lists up to three mistakes, the dearest first, each with a legal and different move', () => {
    for (const { review, states, seat } of eachSeat) {
      const costs = review.mistakes.map(({ cost }) => cost);
      expect(costs).toEqual(costs.toSorted((a, b) => b - a).slice(0, 3));
      for (const { turn, made, expert, reason } of review.mistakes) {
        expect(expert).not.toEqual(made);
        expect(reason).toMatch(/^[A-Z](?!.*(undefined|NaN|false)).+\.$/);
        if (expert.type !== 'play') continue;
        expect(reduce(states[turn - 1], { ...expert, type: 'lay', seat }).open.seat).toBe(seat);
      }
    }
  });

  test('agrees with itself, and keeps to the race for first place', () => {
    for (const { review, states } of eachSeat) {
      const { mistakes, winChance, callsMissed, callsWasted } = review;
      const calls = [...callsMissed, ...callsWasted];
      for (const { turn, cost } of mistakes) expect(cost).toBeLessThanOrEqual(winChance[turn - 1]);
      for (const turn of [...calls, ...mistakes.map((it) => it.turn)])
        expect(states[turn - 1].placed).toEqual([]);
      expect(mistakes.length).toBeGreaterThanOrEqual(Math.min(3, calls.length));
    }
  });

  test('advises a bluff only in place of another, and says that it may be called', () => {
    const advised = eachSeat
      .flatMap(({ review }) => review.mistakes)
      .filter(({ expert }) => expert.type === 'play' && isCheat(expert));
    expect(advised.length).toBeGreaterThan(3);
    for (const { made, reason } of advised) {
      expect(isCheat(made)).toBe(true);
      expect(reason).toMatch(/Both are bluffs, and the chance that a hand could disprove/);
      expect(reason).not.toMatch(/The expert’s play (leaves|sheds|keeps|is)/);
    }
  });

  slowTest('gives advice that does better when it is played out', () => {
    const { mean, error } = meanOf(tryAdvice(400, 'guard').map((it) => it.measured));
    expect(mean).toBeGreaterThan(error);
  });

  test('finds far more fault with a trickster than with the expert', () => {
    const meanCost = (isCounted) => {
      const seats = eachSeat.filter(isCounted);
      const costs = seats.flatMap(({ review }) => review.mistakes.map(({ cost }) => cost));
      return costs.reduce((a, b) => a + b, 0) / seats.length;
    };
    expect(meanCost(({ seat }) => seat === 0)).toBeGreaterThan(
      3 * meanCost(({ seat, level }) => seat > 0 && level === 'expert'),
    );
  });
});

describe('a reason', () => {
  /** Seat 0 holds three sevens and no aces. Gives its fault in the last of some turns. */
  function mistakeIn(...turns) {
    const own = ['7H', '7D', '7S', '2C', '2D', '3C', '4C', '5C', '9C', '10C', 'JC', 'QC', 'KC'];
    const rest = without(seededDeck('reasons'), own);
    const states = [
      dealHands(
        PACK.map((_, i) => (i % 4 === 0 ? own : rest).pop()),
        RULES_V1,
      ),
    ];
    for (const { rank, cards, count, caller = null } of turns) {
      const { seat, hands } = states.at(-1);
      const play = { type: 'lay', seat, rank, cards: cards ?? hands[seat].slice(0, count) };
      states.push(reduce(reduce(states.at(-1), play), { type: 'settle', caller }));
    }
    return analyseSeat(states, 0, ['person', 'normal', 'normal', 'normal']).at(-1).mistake;
  }
  const five = { rank: '5', cards: ['5C'] };

  test('for a missed call names the proof', () => {
    expect(mistakeIn(five, { rank: '6', count: 2 }, { rank: '7', count: 2 })).toMatchObject({
      made: { type: 'pass' },
      expert: { type: 'call' },
      reason: 'This player held three sevens, so two more were impossible.',
    });
  });

  test('for a missed call is never an outside chance of catching a lie', () => {
    const position = new SeatPosition(new Notebook(RULES_V1, 0, PACK.slice(0, 13)));
    const claim = toNumericClaim({ seat: 1, rank: '7', count: 1 });
    const reasonAt = (chance) => whyCall({ position, claim, chance });
    expect(reasonAt(0.6).reason).toMatch(/^The chance of a bluff was 60%/);
    expect(reasonAt(0.3)).toBeUndefined();
  });

  test('for a rash call names the stake, even if the call came off', () => {
    const claims = [five, { rank: '6', count: 2 }, { rank: '5', count: 2, caller: 0 }];
    expect(mistakeIn(...claims)).toMatchObject({
      expert: { type: 'pass' },
      reason: expect.stringMatching(/was (under )?\d+%, and a wrong call meant picking up 5 cards/),
    });
  });

  test('for a plain lie names the risk, even if nobody called', () => {
    expect(mistakeIn({ rank: 'A', cards: ['7H', '7D', '2C', '2D'] })).toMatchObject({
      reason: expect.stringMatching(/another hand could disprove four aces/),
    });
  });
});
