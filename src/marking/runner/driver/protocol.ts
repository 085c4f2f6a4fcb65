// The command and the driver in a sandbox take turns to send one line of JSON.

export interface LaunchOptions {
  readonly words: readonly string[];
  readonly cwd: string;
  /** How long the program may go without printing or asking anything. */
  readonly seconds: number;
  readonly isTerminal?: boolean;
}

export interface PageRequest {
  readonly path: string;
  /** A form to post. */
  readonly body?: string | undefined;
  readonly cookies?: readonly string[] | undefined;
}

export type DriverRequest =
  | { readonly type: 'write'; readonly path: string; readonly base64: string }
  | ({ readonly type: 'start' } & LaunchOptions)
  /** `null` ends the program's input. */
  | { readonly type: 'answer'; readonly line: string | null }
  | { readonly type: 'stop' }
  /** `words` start PHP's web server, unless it is still running. */
  | ({ readonly type: 'page' } & LaunchOptions & PageRequest);

/** What a program did, up to the point where it wanted input or ended. */
export interface ProgramTurn {
  /** `unavailable` means that it could not be run, for the reason in `errors`. */
  readonly state: 'waiting' | 'ended' | 'hang' | 'flood' | 'unavailable';
  /** The output's bytes, one character for each. */
  readonly output: string;
  readonly errors?: string;
  /** A program's exit status, with 128 added for a signal, or a page's HTTP status. */
  readonly status?: number;
  /** After a page, all the cookies that a browser would hold, the newest first. */
  readonly cookies?: readonly string[];
}

export function unavailable(errors: string): ProgramTurn {
  return { state: 'unavailable', output: '', errors };
}
