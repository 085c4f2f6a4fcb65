import type { VNode } from 'preact';
import { RefusalPage } from '../../ui/site/refusal-page.tsx';
import { BadInput } from '../../util/bad-input.ts';
import { namedFormat } from './accept.ts';
import { NO_STORE } from './headers.ts';
import { logError } from './log.ts';
import { Refusal } from './refusal.ts';
import { pageReply, reply } from './reply.ts';
import type { Visit } from './visit.ts';

/** The refusal that an error stands for, unless it is a fault of ours. */
export function toRefusal(error: unknown): Refusal | undefined {
  if (error instanceof BadInput) return new Refusal(400, error.message, { field: error.field });
  return error instanceof Refusal ? error : undefined;
}

export function unexpected(error: unknown, visit: Visit): Refusal {
  const requestId = logError(error, visit);
  const detail = `Something went wrong on our side. If it happens again, report request ${requestId}.`;
  return new Refusal(500, detail, { requestId });
}

/** A browser gets a page, and any other client a problem document. */
export function refuse({ request, origin }: Visit, refusal: Refusal, page?: VNode): Response {
  if (namedFormat(request) !== 'html') return problemReply(refusal);
  const { status, detail } = refusal.problem;
  return pageReply(
    page ?? <RefusalPage origin={origin} status={status} detail={detail} />,
    { ...NO_STORE, ...refusal.headers },
    status,
  );
}

export function problemReply({ problem, headers }: Refusal): Response {
  return reply(
    'problem',
    `${JSON.stringify(problem)}\n`,
    { ...NO_STORE, ...headers },
    problem.status,
  );
}
