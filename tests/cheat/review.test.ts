import { describe, expect, test } from 'vitest';
import { meanOf, tryAdvice } from '../../bench/advice.ts';
import { calibrate } from '../../bench/calibration.ts';
import { playOut } from '../../bench/line-ups.ts';
import { alwaysFour, dribbler, mute } from '../../bench/rivals.ts';
import { PACK } from '../../src/cards/card.ts';
import { seededDeck } from '../../src/cards/shuffle.ts';
import { ofRank, without } from '../../src/cheat/hand.ts';
import { RULES_V1 } from '../../src/cheat/house-rules.ts';
import { LEVELS } from '../../src/cheat/levels.ts';
import { isProvedFalse } from '../../src/cheat/players/baselines.ts';
import { Notebook, toNumericClaim } from '../../src/cheat/players/expert/notebook.ts';
import { toCandidate } from '../../src/cheat/players/expert/plays.ts';
import { SeatPosition } from '../../src/cheat/players/expert/position.ts';
import { PLAYERS } from '../../src/cheat/players/levels.ts';
import { replayOf } from '../../src/cheat/reports.ts';
import { whyCall } from '../../src/cheat/review/call-reasons.ts';
import { whyBetter } from '../../src/cheat/review/play-reasons.ts';
import { analyseSeat, reviewGame, withReview } from '../../src/cheat/review/review.ts';
import { dealHands, isCheat, reduce } from '../../src/cheat/rules.ts';
import { statesOf } from '../../src/cheat/scene.ts';
import { viewOf } from '../../src/cheat/view.ts';
import { nameClaim, nameCount } from '../../src/cheat/words.ts';
import { range } from '../../src/shared/lists.ts';
import { LEARNT_RULES } from '../support/cheat.ts';
import { repeats, slowTest } from '../support/suite.ts';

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

  test('never advises a bluff', () => {
    const plays = eachSeat
      .flatMap(({ review }) => review.mistakes)
      .filter(({ made }) => made.cards);
    expect(plays.filter(({ made }) => isCheat(made)).length).toBeGreaterThan(3);
    expect(plays.filter(({ expert }) => isCheat(expert))).toEqual([]);
  });

  slowTest('has advice for most games, which does better when it is played out', () => {
    const games = tryAdvice(500, 'guard', 1);
    const trials = games.flat();
    expect(games.filter((game) => game.length > 0).length).toBeGreaterThan(300);
    expect(trials.filter(({ expert }) => expert.cards && isCheat(expert))).toEqual([]);
    const { mean, error } = meanOf(trials.map((it) => it.measured));
    expect(mean).toBeGreaterThan(2 * error);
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
    expect(reasonAt(0.6).reason).toMatch(/^The estimated chance of a bluff was 60%/);
    expect(reasonAt(0.3)).toBeUndefined();
  });

  test('for a rash call names the stake, even if the call came off', () => {
    const claims = [five, { rank: '6', count: 2 }, { rank: '5', count: 2, caller: 0 }];
    expect(mistakeIn(...claims)).toMatchObject({
      expert: { type: 'pass' },
      reason: expect.stringMatching(/picking up 5 cards. The estimated chance .* \d+%/),
    });
  });

  test('for a needless bluff names the honest play and the stake, even if nobody called', () => {
    expect(mistakeIn({ rank: 'A', cards: ['7H', '7D', '2C', '2D'] })).toMatchObject({
      kind: 'exposed-bluff',
      reason: expect.stringMatching(/could have laid \w+ \w+ honestly.*risked picking up 4 cards/),
    });
  });

  test('for keeping back a last card names the play that would have gone out', () => {
    const position = new SeatPosition(new Notebook(RULES_V1, 0, ['7H', '7D']));
    const [made, honest] = [['7H'], ['7H', '7D']].map((cards) => toCandidate({ rank: '7', cards }));
    expect(whyBetter({ position, made, honest })).toEqual({
      kind: 'going-out',
      reason: 'Laying two sevens would have emptied the hand, and no call could have stopped it.',
    });
  });

  test('has no number that the replay does not show, unless it is called an estimate', () => {
    const found = range(repeats(8, 80)).flatMap((n) => everyMistakeIn(`reasons-${n}`));
    for (const { reason, shown } of found) {
      const facts = reason.replace(/The estimated chance [^.]+\./, '');
      const rest = shown.reduce((text, words) => text.replace(words, ''), facts);
      expect(rest, reason).not.toMatch(/\d|\b(one|two|three|four)\b/);
    }
    const kinds = new Set(found.map(({ kind }) => kind));
    expect(kinds.size).toBeGreaterThanOrEqual(repeats(7, 9));
  });
});

/** All the mistakes at a table of poor players, and not only each seat's worst. */
function everyMistakeIn(seed) {
  const players = [dribbler, alwaysFour, PLAYERS.easy, dribbler];
  const state = playOut(seed, players, { ...RULES_V1, ends: 'first-out' });
  const replay = replayOf({ level: 'easy', ranked: false, seed, state }, '');
  const states = statesOf(replay);
  return range(4).flatMap((seat) =>
    analyseSeat(states, seat, Array(4).fill('person')).flatMap(({ mistake }, turn) =>
      mistake
        ? { ...mistake, shown: countsShown(states[turn], replay.moves[turn], seat, mistake) }
        : [],
    ),
  );
}

/** The true statements of a count that a reason may make, from the face-up hands before a turn. */
function countsShown({ hands, pile }, move, seat, { expert }) {
  const { rank, cards } = move;
  const some = (held) => ofRank(held, rank).length;
  const named = (before, count, after = '') =>
    count > 0 ? [`${before} ${nameClaim(rank, count)}${after}`] : [];
  const stake = pile.flatMap((play) => play.cards).length + cards.length;
  const laid = pile.filter((play) => play.seat === seat).flatMap((play) => play.cards);
  return [
    new RegExp(`(picking up|risking) ${stake} cards?`),
    ...(expert.cards
      ? [new RegExp(`(laid|Laying) ${nameClaim(expert.rank, expert.cards.length)}`)]
      : []),
    ...named('held', some(hands[seat])),
    ...named('had put', some(laid)),
    ...named('With', some(hands[seat]) - some(cards), ' kept back'),
    ...[1, 2, 3].flatMap((most) => (most < some(hands[move.seat]) ? [] : named('at most', most))),
    `so ${nameCount(cards.length)} more`,
  ];
}
