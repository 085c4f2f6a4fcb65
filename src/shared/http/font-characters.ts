import { readFileSync } from 'node:fs';
import { create, type Font } from 'fontkitten';
import { pictureFontPath } from './picture-font.ts';

// The build writes this out as `#font-characters`, so that a bundle needs no reader of fonts.

const { characterSet } = create(readFileSync(pictureFontPath())) as Font;

/** What a picture can draw. The font's private-use icons are left out: they are nobody's letters. */
export const FONT_CHARACTERS: string = String.fromCodePoint(...characterSet).replace(
  /\p{Co}/gu,
  '',
);
