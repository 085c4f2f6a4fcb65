import { expect, test } from 'vitest';
import { openShelves } from '../../src/store/shelf.ts';
import { call, json } from '../support/api.ts';
import { cheatApi } from '../support/cheat.ts';
import { fixture } from '../support/fixtures.ts';
import { useStorage } from '../support/storage.ts';

useStorage();
const api = cheatApi();

// Every later release must open this. Add fixtures for a new format; never change this one.
test('games and scores stored in format 1 open whole', async () => {
  const { blobs, live, finished, replay, scores } = fixture('stored-format-1.json');
  for (const [shelf, entries] of Object.entries(blobs)) {
    for (const [key, value] of Object.entries(entries))
      await openShelves('dev')[shelf].write(key, value);
  }
  expect(await json(api.resume(live.id))).toMatchObject(live);
  expect(await json(api.resume(finished.id))).toMatchObject(finished);
  expect(await json(call(`${finished.permalink}.json`))).toMatchObject(replay);
  expect(await api.scores({ level: 'easy' })).toMatchObject(scores);
  expect(await json(api.save(finished.id, 'Another name'))).toMatchObject(scores.scores[0]);
  expect((await api.finish(live)).status).toBe('finished');
});
