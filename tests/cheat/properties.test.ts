import { expect, test } from 'vitest';
import { PACK } from '../../src/cards/card.ts';
import { shuffle } from '../../src/cards/shuffle.ts';
import { pick, seededStream } from '../../src/cards/stream.ts';
import { moveAt } from '../../src/cheat/game.ts';
import { sortHand } from '../../src/cheat/hand.ts';
import { CHOICES, mostLaid, placesIn } from '../../src/cheat/house-rules.ts';
import { LEVELS, levelsFor } from '../../src/cheat/levels.ts';
import { PLAYERS } from '../../src/cheat/players/levels.ts';
import { gameView, replayOf } from '../../src/cheat/reports.ts';
import { pileCards } from '../../src/cheat/rules.ts';
import { beatsOf, handAt, handsAt, sceneAt, statesOf } from '../../src/cheat/scene.ts';
import { fromRecord, toRecord } from '../../src/cheat/store/games.ts';
import { maySkip, viewOf } from '../../src/cheat/view.ts';
import { afterMove, LEARNT_RULES, stepsOf, UNLEARNT_RULES } from '../support/cheat.ts';
import { repeats } from '../support/suite.ts';

/** Every step of a game in which the human makes any legal move. */
function randomGame(n, level, rules) {
  const randomBelow = seededStream(String(n), 'human');
  function choose(view) {
    if (view.awaiting === 'call') return { type: randomBelow(5) === 0 ? 'call' : 'pass' };
    if (maySkip(view) && randomBelow(2) === 0) return { type: 'skip' };
    const cards = shuffle(view.hand, randomBelow).slice(0, 1 + randomBelow(mostLaid(rules)));
    return { type: 'play', rank: pick(view.ranks, randomBelow), cards: sortHand(cards) };
  }
  return stepsOf(`secret-${n}`, { level, rules, choose });
}

const GAMES = [
  ...LEARNT_RULES.flatMap((rules, n) => LEVELS.map((level) => randomGame(n, level, rules))),
  ...UNLEARNT_RULES.filter((_, n) => n % repeats(7, 1) === 0).map((rules, n) =>
    randomGame(n, levelsFor(rules)[n % 3], rules),
  ),
];
const overGames = (check) => GAMES.forEach(check);
const cardsIn = (value) => JSON.stringify(value).match(/(?<=")(10|[2-9AJQK])[HDSC](?=")/g) ?? [];

/** Dealt to the seat, turned up by a call, or in a pile that the seat took. */
function seenBy(seat, deal, state) {
  const later = state.turns.flatMap(({ call, cards }) =>
    call ? (call.taker === seat ? call.pile : cards) : [],
  );
  return new Set([...deal.hands[seat], ...later]);
}

const isExposed = ({ seat, cards, call }, viewer) =>
  (cards && !call && seat !== viewer) || (call?.taken && call.taker !== viewer);

test('the games take in every value of every rule, with skips, discards and twins laid together', () => {
  const ends = GAMES.map((steps) => steps.at(-1).state);
  for (const [name, values] of Object.entries(CHOICES))
    expect(new Set(ends.map(({ rules }) => rules[name]))).toEqual(new Set(values));
  const turns = ends.flatMap((state) => state.turns);
  expect(turns.some(({ seat, cards }) => seat === 0 && cards.length === 0)).toBe(true);
  expect(turns.some(({ discarded }) => discarded)).toBe(true);
  expect(turns.some(({ cards }) => new Set(cards).size < cards.length)).toBe(true);
});

test('every card of every pack is always somewhere', () => {
  overGames((steps) => {
    const all = String(sortHand(Array(steps[0].state.rules.packs).fill(PACK).flat()));
    for (const { state } of steps) {
      const cards = [...state.hands.flat(), ...pileCards(state), ...state.discarded];
      expect(String(sortHand(cards))).toBe(all);
    }
  });
});

test('every game comes to its end, and fills each place once', () => {
  overGames((steps) => {
    const { rules, turns, placed, hands } = steps.at(-1).state;
    expect(new Set(placed).size).toBe(placesIn(rules));
    expect(turns.filter((turn) => turn.place).map((turn) => turn.seat)).toEqual(placed);
    expect(placed.flatMap((seat) => hands[seat])).toEqual([]);
  });
});

test('no view holds an unseen card, nor the seed before the end', () => {
  overGames((steps) => {
    for (const game of [...steps.filter((_, step) => step % 7 === 0), steps.at(-1)]) {
      for (const seat of game.state.hands.keys()) {
        const view = seat === 0 ? gameView(game, 'id', 'link') : viewOf(game.state, seat);
        const seen = seenBy(seat, steps[0].state, game.state);
        expect(cardsIn(view).filter((card) => !seen.has(card))).toEqual([]);
        // A twin of a card that has been seen has the same code, so look at each place for cards too.
        expect(view.hand).toEqual(game.state.hands[seat]);
        expect(view.events.filter((it) => isExposed(it, seat))).toEqual([]);
        expect(JSON.stringify(view).includes(game.seed)).toBe(view.status === 'finished');
      }
    }
  });
});

test('swapping cards that a computer player cannot see never changes its move', () => {
  overGames((steps) => {
    for (const { state, level } of steps.slice(3, 9)) {
      for (const seat of [...state.hands.keys()].filter((each) => state.hands[each].length > 0)) {
        const seen = seenBy(seat, steps[0].state, state);
        const unseen = PACK.filter((card) => !seen.has(card));
        const swap = (_, value) =>
          unseen.includes(value) ? unseen.at(unseen.indexOf(value) - 1) : value;
        const decide = (truth) => {
          const view = viewOf(truth, seat);
          const randomBelow = seededStream('x', 'y');
          return [
            PLAYERS[level].play(view, randomBelow),
            view.claim && PLAYERS[level].calls(view, view.claim, randomBelow),
          ];
        };
        expect(decide(JSON.parse(JSON.stringify(state, swap)))).toEqual(decide(state));
      }
    }
  });
});

test('the stored moves reproduce the game', () => {
  overGames((steps) => {
    for (const game of [...steps.slice(0, 6), ...steps.slice(-2)])
      expect(fromRecord(toRecord(game))).toEqual(game);
  });
});

test('the page can work out every earlier moment, for any seat, from its last view', () => {
  overGames((steps) => {
    const end = steps.at(-1);
    const seat = end.step % end.state.rules.seats;
    const last = viewOf(end.state, seat);
    const states = statesOf(replayOf(end, ''));
    for (const { state } of steps.filter((_, step) => step % 3 === 0)) {
      const { events, hand, seats, pile, discarded, claim, rules } = viewOf(state, seat);
      const beat = beatsOf(events).at(-1);
      expect(handAt(last, beat)).toEqual(hand);
      expect(handsAt(states, beat)).toEqual(state.hands);
      const top = claim ?? undefined;
      const active = state.seat;
      expect(sceneAt(last.events, rules, beat)).toMatchObject({
        seats,
        pile,
        discarded,
        top,
        active,
      });
    }
  });
});

test('a game knows the move that was made at each step, so that a retry is safe', () => {
  overGames((steps) => {
    for (const [step, game] of steps.slice(0, -1).slice(0, 15).entries()) {
      const again = afterMove(game, moveAt(steps.at(-1), step));
      expect(toRecord(again)).toEqual(toRecord(steps[step + 1]));
    }
  });
});
