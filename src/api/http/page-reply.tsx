import type { VNode } from 'preact';
import { renderToString } from 'preact-render-to-string';
import { RefusalPage } from '../../ui/site/refusal-page.tsx';
import { wordRefusal } from '../../ui/site/refusal-words.ts';
import { type HeaderSet, NO_STORE } from './headers.ts';
import type { Refusal } from './refusal.ts';
import { reply } from './reply.ts';

export function pageReply(page: VNode, headers: HeaderSet, status = 200): Response {
  return reply('html', `<!doctype html>${renderToString(page)}`, headers, status);
}

/** A page of the route's own, such as the form as it was filled in, with the refusal's status. */
export function refuseWith(page: VNode, { problem, headers }: Refusal): Response {
  return pageReply(page, { ...NO_STORE, ...headers }, problem.status);
}

export function refusalPage(origin: string, refusal: Refusal): Response {
  const { problem } = refusal;
  const page = (
    <RefusalPage origin={origin} status={problem.status} detail={wordRefusal(problem)} />
  );
  return refuseWith(page, refusal);
}
