import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { listScores } from '../../src/store/scores.ts';
import { openShelves } from '../../src/store/shelf.ts';
import { useStorage } from '../support/storage.ts';

const storage = useStorage();
const shelf = (context = 'dev') => openShelves(context, {}, 60_000).scores;

test('of many writes to one new key, exactly one lands', async () => {
  const landed = await Promise.all(
    Array.from({ length: 30 }, (_, n) => shelf().writeOnce('race', `${n}`)),
  );
  expect(landed.filter(Boolean)).toHaveLength(1);
  expect(await shelf().read('race')).toBe(`${landed.indexOf(true)}`);
});

test('a listing among writes holds every write answered before it', async () => {
  const writeThenList = async (_, n) => {
    await shelf().write(`busy/${n}`, '1');
    expect(await shelf().keys('busy/')).toContain(`busy/${n}`);
  };
  await Promise.all(Array.from({ length: 80 }, writeThenList));
});

test('a temporary file left by a crash is no score', async () => {
  await shelf().write('easy/other', '1');
  writeFileSync(join(storage.folder, 'entries/local/site:cheat-scores-dev/easy/.k3j2h'), '1');
  expect(await listScores(shelf(), 'easy')).toEqual([]);
});

test('each deploy context has its own stores', async () => {
  await shelf('production').write('only-here', '1');
  expect(await shelf('deploy-preview').read('only-here')).toBeNull();
});

test('it wants its token', async () => {
  expect((await fetch(`${storage.origin}/local/site:cheat-scores-dev/race`)).status).toBe(403);
});
