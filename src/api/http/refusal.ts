const TITLES = {
  400: 'Bad Request',
  404: 'Not Found',
  405: 'Method Not Allowed',
  409: 'Conflict',
  413: 'Content Too Large',
  500: 'Internal Server Error',
  503: 'Service Unavailable',
} as const;

export type RefusalStatus = keyof typeof TITLES;

/** RFC 9457. */
export interface Problem {
  readonly type: 'about:blank';
  readonly title: string;
  readonly status: RefusalStatus;
  readonly detail: string;
  readonly field?: string | undefined;
  readonly requestId?: string | undefined;
}

interface Extras extends Pick<Problem, 'field' | 'requestId'> {
  readonly headers?: Readonly<Record<string, string>>;
}

/** Thrown anywhere under a route, and made into a response in one place. */
export class Refusal extends Error {
  readonly problem: Problem;
  readonly headers: Readonly<Record<string, string>>;

  constructor(status: RefusalStatus, detail: string, { headers = {}, ...extras }: Extras = {}) {
    super(detail);
    this.problem = { type: 'about:blank', title: TITLES[status], status, detail, ...extras };
    this.headers = headers;
  }
}
