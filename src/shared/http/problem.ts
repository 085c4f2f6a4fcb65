import type { VNode } from 'preact';
import type { AppError } from '../app-error.ts';
import { KEPT_FOR_BACK, NO_STORE } from './headers.ts';
import { formatJson, pageReply, type Reply } from './reply.ts';

const TITLES: Readonly<Record<number, string>> = {
  400: 'Bad Request',
  401: 'Unauthorized',
  403: 'Forbidden',
  404: 'Not Found',
  405: 'Method Not Allowed',
  408: 'Request Timeout',
  409: 'Conflict',
  413: 'Content Too Large',
  429: 'Too Many Requests',
  431: 'Request Header Fields Too Large',
  500: 'Internal Server Error',
  501: 'Not Implemented',
  503: 'Service Unavailable',
};

/** An error as the API sends it (RFC 9457). */
export interface ProblemDocument {
  readonly type: 'about:blank';
  readonly title: string | undefined;
  readonly status: number;
  readonly code: string;
  readonly detail: string;
  readonly field: string | undefined;
  readonly requestId: string | undefined;
  /** Left out where a page would show the detail itself. */
  readonly pageMessage: string | undefined;
}

export function problemOf({ status, code, message, details }: AppError): ProblemDocument {
  const { field, requestId, pageMessage } = details;
  return {
    type: 'about:blank',
    title: TITLES[status],
    status,
    code,
    detail: message,
    field,
    requestId,
    pageMessage: pageMessage === message ? undefined : pageMessage,
  };
}

export function problemReply(error: AppError): Reply {
  const { status, details } = error;
  return {
    type: 'problem',
    body: formatJson(problemOf(error)),
    status,
    headers: details.headers,
    cache: NO_STORE,
  };
}

/** A page with an error's status: the form as it was filled in, or else one that only says why. */
export function errorPageReply(
  { method }: Request,
  { status, details }: AppError,
  page: VNode,
): Reply {
  const cache = method === 'POST' ? KEPT_FOR_BACK : NO_STORE;
  return pageReply(page, { status, headers: details.headers, cache });
}
