import { createRequire } from 'node:module';

// A function has no system fonts, and without one resvg silently draws no text.
// `included_files` in netlify.toml ships this file.
const FONT = '@expo-google-fonts/inter/600SemiBold/Inter_600SemiBold.ttf';

export function pictureFontPath(): string {
  return createRequire(import.meta.url).resolve(FONT);
}
