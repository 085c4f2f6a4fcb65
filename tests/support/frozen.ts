import { expect } from 'vitest';
import { json } from './api.ts';
import { cheatApi } from './cheat.ts';
import { fixture } from './fixtures.ts';

export const FORMAT_1 = fixture('stored-format-1.json');
export const HIDDEN_ADDRESS = '023b278b83e01de4be05de37bec313a7';

/** Every answer that the first release gave for the frozen games and scores. */
export async function expectFrozenAnswers(call) {
  const api = cheatApi(call);
  const { live, finished, replay, scores } = FORMAT_1;
  expect(await json(api.resume(live.id))).toMatchObject(live);
  expect(await json(api.resume(finished.id))).toMatchObject(finished);
  expect(await json(call(`${finished.permalink}.json`))).toMatchObject(replay);
  expect((await call(`/cheat/replay/${HIDDEN_ADDRESS}`)).status).toBe(200);
  expect(await api.scores({ level: 'easy' })).toMatchObject(scores);
  expect(await json(api.save(finished.id, 'Another name'))).toMatchObject(scores.scores[0]);
  expect((await api.move({ ...live, step: 1 }, { type: 'pass' })).status).toBe(200);
  expect((await api.move({ ...live, step: 1 }, { type: 'call' })).status).toBe(409);
  expect((await api.finish(live)).status).toBe('finished');
}
