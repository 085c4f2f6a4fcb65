import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll } from 'vitest';
import { startLocalBlobs } from '../../src/server/local-blobs.ts';

/** A folder that lasts as long as the test file. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'same-deal-'));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Empty local storage for the functions that this test file calls. */
export function useStorage() {
  const storage = { folder: scratchFolder(), origin: '', token: '' };
  beforeAll(async () => {
    const { port, token, close } = await startLocalBlobs(storage.folder);
    Object.assign(storage, { origin: `http://127.0.0.1:${port}`, token });
    return close;
  });
  return storage;
}
