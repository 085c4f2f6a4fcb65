import { expect, test } from 'vitest';
import { PACK } from '../../src/cards/card.ts';
import { shuffle } from '../../src/cards/shuffle.ts';
import { pick, seededStream } from '../../src/cards/stream.ts';
import { sortHand } from '../../src/cheat/hand.ts';
import { placesIn, VARIANTS } from '../../src/cheat/house-rules.ts';
import { LEVELS } from '../../src/cheat/levels.ts';
import { PLAYERS } from '../../src/cheat/players/levels.ts';
import { gameView, replayOf } from '../../src/cheat/reports.ts';
import { pileCards } from '../../src/cheat/rules.ts';
import { beatsOf, handAt, handsAt, sceneAt, statesOf } from '../../src/cheat/scene.ts';
import { viewOf } from '../../src/cheat/view.ts';
import { fromRecord, toRecord } from '../../src/store/games.ts';
import { stepsOf } from '../support/cheat.ts';

/** Every step of a game in which the human makes any legal move. */
function randomGame(n, level, rules) {
  const randomBelow = seededStream(String(n), 'human');
  const choose = ({ awaiting, ranks, hand }) =>
    awaiting === 'call'
      ? { type: randomBelow(5) === 0 ? 'call' : 'pass' }
      : {
          type: 'play',
          rank: pick(ranks, randomBelow),
          cards: sortHand(shuffle(hand, randomBelow).slice(0, 1 + randomBelow(4))),
        };
  return stepsOf(`secret-${n}`, { level, rules, choose });
}

const GAMES = VARIANTS.flatMap((rules, n) => LEVELS.map((level) => randomGame(n, level, rules)));
const overGames = (check) => GAMES.forEach(check);
const cardsIn = (value) => JSON.stringify(value).match(/(?<=")(10|[2-9AJQK])[HDSC](?=")/g) ?? [];

/** Dealt to the seat, turned up by a call, or in a pile that the seat took. */
function seenBy(seat, deal, state) {
  const later = state.turns.flatMap(({ call, cards }) =>
    call ? (call.taker === seat ? call.pile : cards) : [],
  );
  return new Set([...deal.hands[seat], ...later]);
}

test('there are always 52 cards', () => {
  overGames((steps) => {
    for (const { state } of steps) {
      expect(sortHand([...state.hands.flat(), ...pileCards(state)])).toEqual(sortHand(PACK));
    }
  });
});

test('every level plays every variant to its end, and fills each place once', () => {
  expect(GAMES).toHaveLength(4 * 2 * 2 * 4);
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
      const { events, hand, seats, pile, rules } = viewOf(state, seat);
      const beat = beatsOf(events).at(-1);
      expect(handAt(last, beat)).toEqual(hand);
      expect(handsAt(states, beat)).toEqual(state.hands);
      expect(sceneAt(last.events, rules, beat)).toMatchObject({ seats, pile, active: state.seat });
    }
  });
});
