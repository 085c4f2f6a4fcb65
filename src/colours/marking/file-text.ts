import { BadInput } from '../../util/bad-input.ts';
import { decodeFile } from '../reading/decode.ts';
import { TRANSCRIPT_LIMIT } from './check.ts';
import { type FileText, TOO_LARGE } from './markings.ts';

/** `bytes` may be cut off once it is over the limit. */
export function fileText(name: string, bytes: Uint8Array): FileText {
  try {
    const text = decodeFile(bytes);
    return bytes.length > TRANSCRIPT_LIMIT ? { name, detail: TOO_LARGE } : { name, text };
  } catch (error) {
    if (!(error instanceof BadInput)) throw error;
    return { name, detail: error.message };
  }
}
