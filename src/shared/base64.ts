import { base64urlnopad } from '@scure/base';
import { encodeText } from './bytes.ts';

/** A user's text in characters that are safe in a path or a storage key. */
export function toBase64(text: string): string {
  return base64urlnopad.encode(encodeText(text));
}

export function fromBase64(code: string): string {
  return new TextDecoder().decode(base64urlnopad.decode(code));
}
