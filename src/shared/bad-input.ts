import { AppError } from './app-error.ts';

/** The kinds of bad input, which are also the API's codes for them. */
export type BadInputCode = 'bad-value' | 'missing-field' | 'unknown-field' | 'conflicting-fields';

/** Input that cannot be used. The message is for the person who sent it, and says what would work. */
export class BadInput extends AppError {
  override readonly name = 'BadInput';
  declare readonly code: BadInputCode;
  /** The request field at fault, where there is one. */
  readonly field: string | undefined;

  constructor(
    message: string,
    field?: string,
    code: BadInputCode = 'bad-value',
    pageMessage?: string,
  ) {
    super(code, 400, message, { field, pageMessage });
    this.field = field;
  }
}

/** Runs a parser, and names `field` in any `BadInput` that it throws. */
export function inField<T>(field: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw error instanceof BadInput ? new BadInput(error.message, field, error.code) : error;
  }
}

/** Runs a parser, and gives `undefined` where it would throw `BadInput`. */
export function tryParse<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof BadInput) return undefined;
    throw error;
  }
}
