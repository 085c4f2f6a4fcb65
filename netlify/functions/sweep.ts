import type { Config } from '@netlify/functions';
import type { HostContext } from '../../src/api/http/context.ts';
import { sweep } from '../../src/api/sweep.ts';

export default (_: Request, host: HostContext): Promise<void> => sweep(host.storage);

// Each run wakes the database, so it is no more often than this.
export const config: Config = { schedule: '@weekly' };
