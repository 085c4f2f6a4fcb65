import type { Seed } from '../cards/seed.ts';

// These notes are added to a reply when something was assumed or looks unintended.

export const FILLED_IN =
  'Only colours were given, so the cards were filled in from a new pack, in its order.';

/** Emoji are skipped, because their invisible joiners and variation selectors are intended. */
const EMOJI =
  /\p{Emoji}\p{Emoji_Modifier}?\uFE0F\u200D?|[\p{Extended_Pictographic}\p{Emoji_Modifier}]\u200D/gu;
const INVISIBLE = /(\p{Default_Ignorable_Code_Point})|([^\S ])/u;

export function seedNotes(seed: Seed | null): string[] {
  if (seed === null || !INVISIBLE.test(seed)) return [];
  const [, hidden, space] = INVISIBLE.exec(seed.replace(EMOJI, '')) ?? [];
  const code = (hidden ?? space)?.codePointAt(0);
  if (code === undefined) return [];
  const name = `U+${code.toString(16).toUpperCase().padStart(4, '0')}`;
  const kind = hidden ? 'an invisible character' : 'a no-break or other unusual space';
  return [
    `The seed holds ${kind} (${name}), so it deals another pack than the same words typed plainly.`,
  ];
}
