import { BadInput } from '../bad-input.ts';
import type { RequestContext } from './context.ts';
import { REFUSALS, type RefusalCode, type RefusalStatus, type Refused } from './errors.ts';
import { NO_STORE } from './headers.ts';
import { logError } from './log.ts';
import { formatJson, reply } from './reply.ts';

const TITLES: Readonly<Record<RefusalStatus, string>> = {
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

/** RFC 9457. */
export interface ProblemDocument extends Refused {
  readonly type: 'about:blank';
  readonly title: string;
  readonly status: RefusalStatus;
}

interface Extras extends Pick<Refused, 'field' | 'requestId'> {
  readonly headers?: Readonly<Record<string, string>>;
}

/** Thrown anywhere under a route, and made into a response in one place. */
export class Refusal extends Error {
  readonly problem: ProblemDocument;
  readonly headers: Readonly<Record<string, string>>;

  constructor(code: RefusalCode, detail: string, { headers = {}, ...extras }: Extras = {}) {
    super(detail);
    const [status] = REFUSALS[code];
    this.problem = { type: 'about:blank', title: TITLES[status], status, code, detail, ...extras };
    this.headers = headers;
  }
}

/** The refusal that an error stands for, unless it is a fault of ours. */
export function toRefusal(error: unknown): Refusal | undefined {
  if (error instanceof BadInput)
    return new Refusal(error.code, error.message, { field: error.field });
  return error instanceof Refusal ? error : undefined;
}

export function unexpected(error: unknown, context: RequestContext): Refusal {
  const requestId = logError(error, context);
  const detail = `Something went wrong on our side. If it happens again, report request ${requestId}.`;
  return new Refusal('server-error', detail, { requestId });
}

export function problemReply({ problem, headers }: Refusal): Response {
  return reply('problem', formatJson(problem), { ...NO_STORE, ...headers }, problem.status);
}
