import type { AppError } from '../app-error.ts';
import { NO_STORE } from './headers.ts';
import { formatJson, reply } from './reply.ts';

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

export function problemReply(error: AppError): Response {
  return reply(
    'problem',
    formatJson(problemOf(error)),
    { ...NO_STORE, ...error.details.headers },
    error.status,
  );
}
