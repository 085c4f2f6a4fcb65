import type { VNode } from 'preact';
import { renderToString } from 'preact-render-to-string';
import { CodeForm } from '../cheat/ui/tables/code-form.tsx';
import type { RequestContext } from '../shared/http/context.ts';
import { frameableAt, type HeaderSet, KEPT_FOR_BACK, NO_STORE } from '../shared/http/headers.ts';
import type { Refusal } from '../shared/http/problem.ts';
import { reply } from '../shared/http/reply.ts';
import { wordRefusal } from '../shared/ui/refusal-words.ts';
import { RefusalPage } from './error-page.tsx';

export function renderPage(page: VNode): string {
  return `<!doctype html>${renderToString(page)}`;
}

export function pageReply(page: VNode, headers: HeaderSet, status = 200): Response {
  return reply('html', renderPage(page), headers, status);
}

export function frameableReply(
  { url, origin }: RequestContext,
  page: VNode,
  headers: HeaderSet,
  status = 200,
): Response {
  return pageReply(page, { ...headers, ...frameableAt(url.origin, origin) }, status);
}

/** A page with a refusal's status: the form as it was filled in, or else one that only says why. */
export function refuseWith(
  context: RequestContext,
  page: VNode,
  { problem, headers }: Refusal,
): Response {
  const caching = context.request.method === 'POST' ? KEPT_FOR_BACK : NO_STORE;
  return frameableReply(context, page, { ...caching, ...headers }, problem.status);
}

export function refusalPage(context: RequestContext, refusal: Refusal): Response {
  const { problem } = refusal;
  const page = (
    <RefusalPage origin={context.origin} status={problem.status} detail={wordRefusal(problem)}>
      {problem.code === 'no-table' && <CodeForm label="Type the code again" />}
    </RefusalPage>
  );
  return refuseWith(context, page, refusal);
}
