/** What an error may carry besides its code and its message. */
export interface ErrorDetails {
  /** The request field at fault. */
  readonly field?: string | undefined;
  /** What a page shows, where the message speaks of fields, tokens or routes. */
  readonly pageMessage?: string | undefined;
  /** Finds the error in the server's log. */
  readonly requestId?: string;
  readonly headers?: Readonly<Record<string, string>>;
}

/** A request that we refuse. It is thrown anywhere, and made into a response in one place. */
export class AppError extends Error {
  readonly code: string;
  readonly status: number;
  readonly details: ErrorDetails;

  constructor(code: string, status: number, message: string, details: ErrorDetails) {
    super(message);
    this.code = code;
    this.status = status;
    this.details = details;
  }
}

/**
 * A product's error codes. A code is never renamed, and keeps its status. The meaning goes in the
 * OpenAPI document. Without page words, a page shows the message that the error was thrown with.
 */
export type ErrorTable<ErrorCode extends string = string> = Readonly<
  Record<ErrorCode, readonly [status: number, meaning: string, pageWords?: string]>
>;

/** Gives a function that makes a table's errors. The message defaults to the page words. */
export function errorsFrom<ErrorCode extends string>(
  table: ErrorTable<ErrorCode>,
): (code: ErrorCode, message?: string, details?: ErrorDetails) => AppError {
  return (code, message, details) => {
    const [status, meaning, pageMessage] = table[code];
    return new AppError(code, status, message ?? pageMessage ?? meaning, {
      pageMessage,
      ...details,
    });
  };
}
