import { assets } from '#assets';

export function sheetUrl(name: string): string {
  const url = assets.sheets[name];
  if (!url) throw new Error(`No file under src is named ${name}.sheet.css.`);
  return url;
}

/** A script's own URL, then those of the modules that it imports at once. */
export function scriptUrls(name: string): readonly [string, ...string[]] {
  const [entry, ...imports] = assets.scripts[name] ?? [];
  if (!entry) throw new Error(`No file under src is named ${name}.client.ts or .tsx.`);
  return [entry, ...imports];
}
