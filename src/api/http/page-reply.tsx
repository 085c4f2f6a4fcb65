import type { VNode } from 'preact';
import { renderToString } from 'preact-render-to-string';
import { RefusalPage } from '../../ui/site/refusal-page.tsx';
import { wordRefusal } from '../../ui/site/refusal-words.ts';
import { FRAMEABLE, type HeaderSet, KEPT_FOR_BACK, NO_STORE } from './headers.ts';
import type { Refusal } from './refusal.ts';
import { reply } from './reply.ts';

export function pageReply(page: VNode, headers: HeaderSet, status = 200): Response {
  return reply('html', `<!doctype html>${renderToString(page)}`, headers, status);
}

export function frameableReply(page: VNode, headers: HeaderSet, status = 200): Response {
  return pageReply(page, { ...headers, ...FRAMEABLE }, status);
}

/** A form as it was filled in, with the refusal's status. */
export function refuseWith(page: VNode, { problem, headers }: Refusal): Response {
  return frameableReply(page, { ...KEPT_FOR_BACK, ...headers }, problem.status);
}

export function refusalPage(origin: string, { problem, headers }: Refusal): Response {
  const page = (
    <RefusalPage origin={origin} status={problem.status} detail={wordRefusal(problem)} />
  );
  return frameableReply(page, { ...NO_STORE, ...headers }, problem.status);
}
