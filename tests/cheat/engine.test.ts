import { expect, test } from 'vitest';
import { seededStream } from '../../src/cards/stream.ts';
import { VARIANTS } from '../../src/cheat/house-rules.ts';
import { LEVELS, levelsFor } from '../../src/cheat/levels.ts';
import { engine } from '../../src/cheat/ui/engine/engine.ts';
import { call, json, ORIGIN } from '../support/api.ts';
import { fc, seeds } from '../support/arbitraries.ts';
import { cheatApi, goodMove } from '../support/cheat.ts';
import { useStorage } from '../support/storage.ts';
import { isFull, repeats } from '../support/suite.ts';

useStorage();
const api = cheatApi();

/** Mostly sound moves, so that the game ends, with wild ones among them. */
function someMove(view, randomBelow) {
  if (randomBelow(8) > 0) return goodMove(view);
  if (view.awaiting === 'call') return { type: 'call' };
  const rank = view.ranks[randomBelow(view.ranks.length)];
  return { type: 'play', rank, cards: view.hand.slice(0, 1 + randomBelow(3)) };
}

/** A view without what says where its game is kept. */
const shared = ({ code, playedOnFrom, permalink, seed, ...view }) => JSON.stringify(view);
const unlinked = ({ permalink, ...replay }) => replay;

async function playBoth({ steps, ...terms }) {
  const randomBelow = seededStream(terms.seed, 'test-moves');
  let served = await api.start(terms);
  const where = { id: served.id, origin: ORIGIN };
  let own = (await engine.deal(terms, where)).value;
  expect(shared(own)).toBe(shared(served));
  while (served.awaiting) {
    if (served.step === steps) return;
    const move = someMove(served, randomBelow);
    served = await json(api.move(served, move));
    own = (await engine.move(own.code, move, where)).value;
    expect(shared(own)).toBe(shared(served));
  }
  const linked = await json(call(`${own.permalink}.json`));
  expect(unlinked(linked)).toEqual(unlinked(await json(call(`${served.permalink}.json`))));
  expect((await engine.replay(own.code, ORIGIN)).value).toEqual(linked);
}

const CASES = LEVELS.flatMap((level) =>
  VARIANTS.filter((rules) => levelsFor(rules).includes(level)).map((rules) => ({
    level,
    ...rules,
  })),
);
const SEEDS = await fc.sample(seeds, { numRuns: CASES.length });
const SEEDED = CASES.map((terms, index) => ({ ...terms, seed: SEEDS[index] }));
const everyNth = (stride) => SEEDED.filter((_, index) => index % stride === 0);
const NAME = '$level, $seats seats, $packs packs, $claims, $ends';

// In the full suite, these meet every value of every rule at each level.
const experts = SEEDED.filter(
  ({ level }, index) => isFull && level === 'expert' && index % 3 === 0,
);
test.each([...everyNth(repeats(97, 11)), ...experts])(
  `the browser and the API agree to the end: ${NAME}`,
  playBoth,
);

test.each(everyNth(repeats(13, 1)))(`they agree for the first rounds: ${NAME}`, (terms) =>
  playBoth({ ...terms, steps: 12 }),
);

test('the engine refuses what the API refuses, in a page’s words', async () => {
  const where = { id: 'local-1', origin: ORIGIN };
  const terms = {
    level: 'easy',
    seed: 'hello',
    seats: 4,
    packs: 1,
    claims: 'same',
    ends: 'two-left',
  };
  const { code } = (await engine.deal(terms, where)).value;
  expect((await engine.move(code, { type: 'call' }, where)).problem).toEqual({
    message: 'The rules do not allow that move now.',
    code: 'illegal-move',
    status: 400,
  });
  expect((await engine.deal({ ...terms, seed: 'a\tb' }, where)).problem.message).toMatch(/a tab/);
});
