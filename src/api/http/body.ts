import { Refusal } from './refusal.tsx';

export const BODY_LIMIT = 16 * 1024;

/** The body's bytes. One over the limit is refused without buffering the rest. */
export async function readBody(request: Request): Promise<Uint8Array> {
  const declared = request.headers.get('content-length');
  if (Number(declared) > BODY_LIMIT) throw tooLarge();
  try {
    // With a declared length the body can be read in one go, which is much quicker than a stream.
    const bytes = declared
      ? new Uint8Array(await request.arrayBuffer())
      : await readStream(request);
    if (bytes.length > BODY_LIMIT) throw tooLarge();
    return bytes;
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Refusal(400, 'The body was cut off before its end. Send the request again.');
  }
}

async function readStream({ body }: Request): Promise<Uint8Array> {
  const bytes = new Uint8Array(BODY_LIMIT);
  let length = 0;
  // Cancelling would close the connection before the refusal is sent.
  for await (const chunk of body?.values({ preventCancel: true }) ?? []) {
    if (length + chunk.length > BODY_LIMIT) throw tooLarge();
    bytes.set(chunk, length);
    length += chunk.length;
  }
  return bytes.subarray(0, length);
}

function tooLarge(): Refusal {
  return new Refusal(413, 'The body is over 16 KiB. Send less: a whole deck takes under 1 KiB.');
}
