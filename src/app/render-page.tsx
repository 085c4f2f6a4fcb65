import type { VNode } from 'preact';
import { renderToString } from 'preact-render-to-string';
import { CodeForm } from '../cheat/ui/tables/code-form.tsx';
import type { AppError } from '../shared/app-error.ts';
import type { RequestContext } from '../shared/http/context.ts';
import { frameableAt, type HeaderSet, KEPT_FOR_BACK, NO_STORE } from '../shared/http/headers.ts';
import { reply } from '../shared/http/reply.ts';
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
  { status, details }: AppError,
): Response {
  const caching = context.request.method === 'POST' ? KEPT_FOR_BACK : NO_STORE;
  return frameableReply(context, page, { ...caching, ...details.headers }, status);
}

export function refusalPage(context: RequestContext, refusal: AppError): Response {
  const page = (
    <RefusalPage
      origin={context.origin}
      status={refusal.status}
      detail={refusal.details.pageMessage ?? refusal.message}
    >
      {refusal.code === 'no-table' && <CodeForm label="Type the code again" />}
    </RefusalPage>
  );
  return refuseWith(context, page, refusal);
}
