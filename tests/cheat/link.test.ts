import { describe, expect, test } from 'vitest';
import { VARIANTS } from '../../src/cheat/house-rules.ts';
import {
  CODE_LIMIT,
  formatGame,
  parseGame,
  parseReplayCode,
  replayPathOf,
} from '../../src/cheat/link/code.ts';
import { writeChoices } from '../../src/cheat/link/digits.ts';
import { playOnFrom } from '../../src/cheat/link/play-on.ts';
import { formatActions } from '../../src/cheat/notation.ts';
import { replayOf } from '../../src/cheat/reports.ts';
import { isOver } from '../../src/cheat/rules.ts';
import { statesOf } from '../../src/cheat/scene.ts';
import { engine } from '../../src/cheat/ui/engine/engine.ts';
import { hexDigest } from '../../src/shared/digest.ts';
import { call, json, ORIGIN } from '../support/api.ts';
import { fc, seeds } from '../support/arbitraries.ts';
import { endlessGame, goodMove, stepsOf } from '../support/cheat.ts';
import { fixture } from '../support/fixtures.ts';
import { repeats } from '../support/suite.ts';

const FROZEN = fixture('cheat-links.json');
const { code: HELLO } = FROZEN[0];
const sealed = (body) => `v1-${body.length}-${hexDigest(body, 8)}-${body}`;
const replayAt = (code) => call(`/cheat/replay/${code}.json`);

test.each(FROZEN)('the frozen code of "$seed" holds its game', ({ code, ...expected }) => {
  const game = parseGame(code);
  const { state, ...terms } = game;
  expect({ ...terms, rules: state.rules, actions: formatActions(state) }).toEqual(expected);
  expect(formatGame(game)).toBe(code);
});

test('any game, at any step, comes back from its code', async () => {
  const property = fc.property(seeds, fc.constantFrom(...VARIANTS), fc.nat(), (seed, rules, n) => {
    const steps = stepsOf(seed, { rules });
    for (const { ranked, step, ...game } of [steps[n % steps.length], steps.at(-1)])
      expect(parseGame(formatGame(game))).toEqual(game);
  });
  await fc.assert(property, { numRuns: repeats(5, 40) });
});

describe('with no database', () => {
  test('a link gives its page, JSON, review and picture', async () => {
    const link = `${ORIGIN}/cheat/replay/${HELLO}`;
    const replay = await json(call(`${link}.json`));
    expect(replay).toMatchObject({ seed: 'hello', ranked: false, judged: true, permalink: link });
    expect(replay.reviews[0].winChance).toHaveLength(replay.moves.length + 1);
    expect(await (await call(`${link}).`)).text()).toContain(`content="${link}.png"`);
    const picture = await call(`${link}.png`);
    expect([picture.status, picture.headers.get('content-type')]).toEqual([200, 'image/png']);
  });

  test('a seed stays text, and the seats are named for who sat there', async () => {
    const page = await (await call(`/cheat/replay/${FROZEN[2].code}`)).text();
    expect(page).toContain('🃏 &lt;b>');
    const namesIn = async ({ code }) => (await json(replayAt(code))).seats.map(({ name }) => name);
    expect((await namesIn(FROZEN[6])).slice(0, 5)).toEqual([
      'Duck',
      'Badger',
      'Heron',
      'You',
      'Hare',
    ]);
    const bots = await namesIn(FROZEN[7]);
    expect([bots[8], bots[0], bots[1]]).toEqual(['Bot 1', 'Bot 2', 'Duck']);
  });

  test.each([
    ['altered', HELLO.replace(/.$/, (last) => (last === 'a' ? 'b' : 'a')), /was altered/],
    ['in capitals', HELLO.toUpperCase(), /was altered/],
    ['run on', `${HELLO}x`, /was altered/],
    ['oversized', sealed('z'.repeat(CODE_LIMIT)), /too long.*6,000/],
    ['from a later release', HELLO.replace('v1', 'v2'), /newer format/],
  ])('a link that is %s is refused as such', async (_, code, words) => {
    expect(await json(replayAt(code))).toMatchObject({
      status: 404,
      code: 'damaged-game',
      detail: expect.stringMatching(words),
    });
  });

  test.each([
    ['nonsense', sealed('nonsense'), /no game that the rules allow/],
    ['too many choices', sealed(`zz${HELLO.split('-')[3]}`), /no game that the rules allow/],
    ['a game in play', FROZEN.at(-1).code, /not over/],
  ])('a sound link that holds %s has no replay', async (_, code, words) => {
    expect(await json(replayAt(code))).toMatchObject({ status: 404, code: 'no-replay' });
    expect(() => parseReplayCode(code)).toThrow(words);
  });
});

test('a code cut anywhere is refused as cut, and no changed character opens another game', () => {
  for (let at = 1; at < HELLO.length; at++) {
    expect(() => parseGame(HELLO.slice(0, at))).toThrow(/cut short/);
    const changed = HELLO.slice(0, at) + (HELLO[at] === '7' ? '8' : '7') + HELLO.slice(at + 1);
    expect(() => parseGame(changed)).toThrow(/^This link/);
  }
});

test('a link cannot seat the expert under rules that it has not learnt', () => {
  const game = { ...parseGame(FROZEN[4].code), level: 'expert' };
  expect(() => parseGame(formatGame(game))).toThrow(/no game that the rules allow/);
});

test('a choice that is not among the options is never written', () => {
  expect(() => writeChoices((choose) => choose(3, 3))).toThrow(RangeError);
});

test('a game too long for a link has none, and its code still opens', () => {
  const game = endlessGame();
  expect([isOver(game.state), replayPathOf(game)]).toEqual([true, null]);
  expect(parseGame(formatGame(game)).state).toEqual(game.state);
});

test('any seat that is still in can play on from any turn, and keeps the turns before it', async () => {
  const where = { id: 'local-1', origin: ORIGIN };
  const replay = replayOf({ ...parseGame(FROZEN[5].code), ranked: false }, '');
  const states = statesOf(replay);
  for (let turn = 0; turn <= replay.moves.length; turn += repeats(41, 7)) {
    const kept = Math.max(0, turn - 1);
    const stillIn = [...replay.seats.keys()].filter((it) => !states[kept].placed.includes(it));
    const seat = stillIn[turn % stillIn.length];
    let view = (await engine.resume(playOnFrom(replay, states, turn, seat), where)).value;
    expect(view).toMatchObject({ seat, ranked: false, playedOnFrom: kept });
    while (view.awaiting) view = (await engine.move(view.code, goodMove(view), where)).value;
    const { moves, playedOnFrom } = (await engine.replay(view.code, ORIGIN)).value;
    expect([playedOnFrom, moves.slice(0, kept)]).toMatchObject([kept, replay.moves.slice(0, kept)]);
  }
});
