import { expect, test, vi } from 'vitest';
import { seededPacks } from '../../../src/cards/shuffle.ts';
import { describeWait } from '../../../src/cheat/ui/tables/standby.tsx';
import { call, json, posting } from '../../support/api.ts';
import { cheatApi } from '../../support/cheat.ts';
import { useStorage } from '../../support/storage.ts';
import { anyPlay, dealt, gather } from '../../support/tables.ts';

useStorage();
const api = cheatApi();
const PARTY = { seats: 8, packs: 2, claims: 'same', ends: 'first-out' };

test('a party’s game is dealt from 104 cards, and its replay is reviewed by facts alone', async () => {
  const start = await api.start({ ...PARTY, packs: ' 2 ', claims: 'Same', seed: 'party' });
  expect(start).toMatchObject({ rules: PARTY, ranked: false, discarded: 0 });
  expect(start.hand).toHaveLength(13);
  const end = await api.finish(start);
  const replay = await json(call(`${end.permalink}.json`));
  expect(replay).toMatchObject({ rules: PARTY, deck: seededPacks('party', 2), judged: false });
  expect(replay.moves.filter(({ cards }) => cards.length === 0)).not.toEqual([]);
  expect(new Set(replay.moves.flatMap((move) => move.bluffChance))).toEqual(new Set([null]));
  expect(replay.reviews.flatMap((it) => [...it.winChance, ...it.mistakes])).toEqual([]);
  expect(replay.reviews.flatMap((it) => it.bluffsGotAway)).toHaveLength(
    replay.moves.filter(({ cheat, caller }) => cheat && caller === null).length,
  );
  expect((await call(`${end.permalink}.png`)).status).toBe(200);
});

test('a game that names no packs has one', async () => {
  expect((await api.start()).rules.packs).toBe(1);
});

test.each([
  [{ packs: 3 }, 'packs', 'from 1 to 2'],
  [{ level: 'expert', seats: 7 }, 'level', 'trained with "seats" of 3, 4, 5 or 6'],
  [{ level: 'expert', packs: 2 }, 'level', 'trained with "packs" of 1'],
  [{ level: 'expert', claims: 'same' }, 'level', 'cannot play same'],
])('%o is refused, alone and at a table', async (fields, field, words) => {
  for (const [path, more] of [
    ['games', {}],
    ['tables', { name: 'Ada' }],
  ]) {
    const problem = await json(call(`/api/cheat/${path}`, posting({ ...fields, ...more })));
    expect(problem).toMatchObject({ status: 400, field, detail: expect.stringContaining(words) });
  }
});

test('a lobby of experts cannot change to rules that they have not learnt, unless the level changes too', async () => {
  const [host] = (await gather(1, { level: 'expert' })).players;
  expect((await host.ask('POST', '/rules', { packs: 2 })).status).toBe(400);
  expect(await json(host.ask('POST', '/rules', { packs: 2, level: 'hard' }))).toMatchObject({
    rules: { packs: 2 },
  });
});

test('a skip needs a pile and the right rules, and takes no cards', async () => {
  const skip = async (rules, more) =>
    json(api.move(await api.start(rules), { type: 'skip', ...more }));
  const refusal = (words) => ({ status: 400, detail: expect.stringContaining(words) });
  expect(await skip(PARTY)).toMatchObject(refusal('The pile is empty'));
  expect(await skip({})).toMatchObject(refusal('no skipping'));
  expect(await skip(PARTY, { cards: ['7H'] })).toMatchObject(refusal('A skip takes no "cards"'));
});

test('at a table, a skip asks nobody to call, and is safe to send twice', async () => {
  const { players, onlooker } = await dealt(10, { ...PARTY, seats: 10 });
  const [leader, next, third] = players;
  await leader.move(0, anyPlay(await leader.view()));
  for (const player of players.slice(1)) await player.move(0, 'pass');
  const skipped = await json(next.move(1, 'skip'));
  expect(await json(next.move(1, 'skip'))).toMatchObject({ turn: 2, version: skipped.version });
  expect((await next.move(1, anyPlay(skipped))).status).toBe(409);
  expect((await third.view()).awaiting).toBe('play');

  for (const [index, player] of [...players.slice(2), leader].entries())
    await player.move(2 + index, 'skip');
  expect(await onlooker.view()).toMatchObject({ turn: 11, pile: 0, discarded: 1, claim: null });
  expect((await next.move(11, 'skip')).status).toBe(400);
});

/** Three people at Bluff, after a lead that nobody called. */
async function afterLead() {
  const { players } = await dealt(3, { seats: 3, claims: 'same' });
  await players[0].move(0, anyPlay(await players[0].view()));
  for (const player of players.slice(1)) await player.move(0, 'pass');
  return players;
}

test('a player whose time runs out is told if a computer skipped for them', async ({
  onTestFinished,
}) => {
  onTestFinished(() => vi.useRealTimers());
  // The deal is random, and the computer skips only some of the time.
  for (;;) {
    const [, late, next] = await afterLead();
    vi.setSystemTime(Date.now() + 45_001);
    const view = await late.view();
    if (view.events[1].count > 0) continue;
    expect(describeWait(view)).toBe('Time ran out, so a computer skipped for you.');
    return expect(describeWait(await next.move(2, 'skip').then((it) => it.json()))).toMatch(
      /Ada.* to play/,
    );
  }
});

test('a computer’s lead after a discard leaves the whole time to call, once the skips are shown', async () => {
  const [ada, bo, cy] = await afterLead();
  await bo.move(1, 'skip');
  await bo.ask('POST', '/away');
  await cy.move(2, 'skip');
  const { deadline, now, awaiting } = await json(ada.move(3, 'skip'));
  expect(awaiting).toBe('call');
  // Two plain skips and the last, at 540 ms to a pace.
  expect(Date.parse(deadline) - Date.parse(now)).toBe(6000 + 2376);
});
