import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { PACK, rankOf } from '../../../src/cards/card.ts';
import { seededDeck } from '../../../src/cards/shuffle.ts';
import { sortHand } from '../../../src/cheat/hand.ts';
import { LEVELS, NAMES } from '../../../src/cheat/levels.ts';
import { gameView } from '../../../src/cheat/reports.ts';
import { beatsOf, sceneAt } from '../../../src/cheat/scene.ts';
import { PACES_FOR_A_CALL } from '../../../src/cheat/tables/terms.ts';
import { avatarOf } from '../../../src/cheat/ui/avatars.ts';
import { moodOf, speechOf } from '../../../src/cheat/ui/felt/banter.ts';
import { weightOf } from '../../../src/cheat/ui/felt/pace.ts';
import { tellingEnd } from '../../../src/cheat/ui/felt/seat-name.tsx';
import { fanOut } from '../../../src/cheat/ui/play/fan.ts';
import { KEYS } from '../../../src/cheat/ui/play/keys.tsx';
import { range } from '../../../src/shared/lists.ts';
import { stepsOf } from '../../support/cheat.ts';

describe('the players', () => {
  const { events, rules, seats } = gameView(stepsOf('banter', { level: 'hard' }).at(-1), '', '');
  const shown = (history, beat) => {
    const scene = sceneAt(history, rules, beat);
    return [scene, speechOf(scene, seats), seats.map((_, seat) => moodOf(scene, seat))];
  };

  test('look and sound the same, bluff or not, until the cards are turned up', () => {
    const opposite = ({ call, ...event }) => ({
      ...event,
      cards: PACK.slice(0, event.count),
      call: call && { ...call, cheat: !call.cheat, taker: call.cheat ? call.caller : event.seat },
    });
    for (const beat of beatsOf(events).filter(({ stage }) => ['laid', 'called'].includes(stage))) {
      const otherwise = events.with(beat.turn - 1, opposite(events[beat.turn - 1]));
      expect(shown(otherwise, beat)).toEqual(shown(events, beat));
    }
  });

  test('have a range of lines, and a face each', () => {
    const lines = beatsOf(events).map((beat) => shown(events, beat)[1]?.words);
    expect(
      new Set(lines.filter((line) => !/\b(one|two|three|four) /i.test(line))).size,
    ).toBeGreaterThan(12);
    const names = LEVELS.flatMap((level) => NAMES[level]);
    const faces = names.map((name) => JSON.stringify(avatarOf({ name, human: false })));
    expect(new Set(faces).size).toBe(24 + 1);
    expect(avatarOf({ name: 'Fox', human: true }).cry).toBe('Cheat!');
  });
});

test.each([
  ['a phone', { width: 350, height: 173, em: 16 }],
  ['a laptop', { width: 1218, height: 147, em: 15.6 }],
])('on %s, up to 40 cards each leave 24 px to tap, and no rank is parted', (_, space) => {
  for (const n of range(400)) {
    const hand = sortHand(seededDeck(`fan-${n}`).slice(0, 1 + (n % 40)));
    const { rows, cardWidth } = fanOut(hand, space);
    expect(rows.flat().map((it) => it.card)).toEqual(hand);
    const pitches = rows.flatMap((row) => row.slice(1).map((it, index) => it.x - row[index].x));
    expect(Math.min(...pitches)).toBeGreaterThanOrEqual(24);
    expect(Math.max(...rows.flat().map((it) => it.x)) + cardWidth).toBeLessThanOrEqual(space.width);
    const ranks = rows.flatMap((row) => [...new Set(row.map((it) => rankOf(it.card)))]);
    expect(ranks).toEqual([...new Set(ranks)]);
  }
});

test.each([
  [
    ['Ada', 'Adam', 'Bo'],
    [undefined, undefined, undefined],
  ],
  [
    ['Alexander', 'Alexandra', 'Alexandre'],
    ['er', 'a', 'e'],
  ],
  [
    ['Alexander A', 'Alexander B', 'Alexandra A'],
    ['r A', 'B', 'ra A'],
  ],
  [
    ['Alexandra', 'Alexandra B'],
    ['a', ' B'],
  ],
  [
    ['Chloe\u0301', 'Chloe\u0300'],
    ['e\u0301', 'e\u0300'],
  ],
  [
    ['عبد الله', 'عبد الرحمن'],
    ['الله', 'الرحمن'],
  ],
])('of the names %j, a short nameplate keeps the ends %j', (names, ends) => {
  expect(names.map((name) => tellingEnd(name, names))).toEqual(ends);
});

test('no key has two jobs, and the docs list them all', () => {
  const keys = Object.values(KEYS).flatMap((it) => it.keys);
  expect(keys).toEqual([...new Set(keys)]);
  const docs = readFileSync('docs/cheat.md', 'utf8').replace(/ +/g, ' ');
  for (const { keys, shown = keys, does } of Object.values(KEYS))
    expect(docs).toContain(`| ${shown.join(' ')} | ${does} |`);
});

test('the time that a table adds after a call is what the felt takes to show one', () => {
  const event = { call: {}, place: null };
  const paces = ['called', 'shown', 'settled'].map((stage) => weightOf(stage, event));
  expect(paces.reduce((a, b) => a + b)).toBeCloseTo(PACES_FOR_A_CALL);
});
