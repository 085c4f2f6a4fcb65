import { parseKeyword } from '../shared/text.ts';

/** A product that a site can be assembled without. */
export type OptionalProduct = 'cheat';

export function parseWithout(text: string | undefined): OptionalProduct | undefined {
  return text?.trim() ? parseKeyword(text, ['cheat']) : undefined;
}
