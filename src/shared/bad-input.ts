/** The kinds of bad input, which are also the API's codes for them. */
export type BadInputCode =
  | 'bad-value'
  | 'missing-field'
  | 'unknown-field'
  | 'conflicting-fields'
  | 'unreadable-body'
  | 'illegal-move';

/** Input that cannot be used. The message is for the person who sent it, and says what would work. */
export class BadInput extends Error {
  override readonly name = 'BadInput';
  /** The request field at fault, where there is one. */
  readonly field: string | undefined;
  readonly code: BadInputCode;

  constructor(message: string, field?: string, code: BadInputCode = 'bad-value') {
    super(message);
    this.field = field;
    this.code = code;
  }
}

/** Runs a reader, and lays the blame for anything it refuses on `field`. */
export function inField<T>(field: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw error instanceof BadInput ? new BadInput(error.message, field, error.code) : error;
  }
}

/** Runs a reader, and gives `undefined` where it would refuse. */
export function unlessBad<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof BadInput) return undefined;
    throw error;
  }
}
