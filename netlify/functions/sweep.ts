import type { Config } from '@netlify/functions';
import { storageOf } from '../../src/app/storage/hosted.ts';
import { sweep } from '../../src/app/sweep.ts';
import type { HostContext } from '../../src/shared/http/context.ts';

export default async (_: Request, host: HostContext): Promise<void> => {
  const storage = storageOf(host);
  if (storage) await sweep(storage);
};

// Each run wakes the database, so it is no more often than this.
export const config: Config = { schedule: '@weekly' };
