import type { RequestContext } from '../../shared/http/context.ts';
import { readRequest } from '../../shared/http/entries.ts';
import { jsonReply, type Reply } from '../../shared/http/reply.ts';
import { RaceRequest, raceFor } from './race-request.ts';

export async function raceRoute(context: RequestContext): Promise<Reply> {
  // People type "heads=60%" without escaping the sign. At the end of a value it can mean nothing else.
  const url = new URL(context.url);
  url.search = url.search.replace(/%(?=&|$)/g, '%25');
  return jsonReply(raceFor(await readRequest({ ...context, url }, RaceRequest)));
}
