import { AppError } from '../app-error.ts';
import { httpError } from './errors.ts';

export interface BodyLimit {
  readonly bytes: number;
  /** The error's message. */
  readonly advice: string;
  /** The field that is the cause, if only one can be. */
  readonly field?: string;
  readonly pageMessage?: string;
}

export const BODY_LIMIT: BodyLimit = {
  bytes: 16 * 1024,
  advice: 'The body is over 16 KiB. Send less: a whole deck takes under 1 KiB.',
  pageMessage: 'That is over 16 KiB, which is too much to send. Shorten it.',
};

/** The body's bytes. One over the limit is refused without buffering the rest. */
export async function readBody(
  request: Request,
  limit: BodyLimit,
): Promise<Uint8Array<ArrayBuffer>> {
  const declared = request.headers.get('content-length');
  if (Number(declared) > limit.bytes) throw tooLarge(limit);
  try {
    // With a declared length the body can be read in one go, which is much quicker than a stream.
    const bytes = declared
      ? new Uint8Array(await request.arrayBuffer())
      : await readStream(request, limit);
    if (bytes.length > limit.bytes) throw tooLarge(limit);
    return bytes;
  } catch (error) {
    if (error instanceof AppError) throw error;
    throw httpError(
      'unreadable-body',
      'The body was cut off before its end. Send the request again.',
    );
  }
}

async function readStream({ body }: Request, limit: BodyLimit): Promise<Uint8Array<ArrayBuffer>> {
  const bytes = new Uint8Array(limit.bytes);
  let length = 0;
  // The reader is not cancelled, because that closes the connection before the refusal is sent. It
  // is not released either: Node's first `releaseLock` is slow, which would add to a cold start.
  const reader = body?.getReader();
  for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
    if (length + part.value.length > limit.bytes) throw tooLarge(limit);
    bytes.set(part.value, length);
    length += part.value.length;
  }
  return bytes.subarray(0, length);
}

export function tooLarge({ advice, field, pageMessage }: BodyLimit): AppError {
  return httpError('too-large', advice, { field, pageMessage });
}
