import { parseKeyword } from '../shared/text.ts';

// Leaving Cheat out of a site. `serve` does it as it answers, and the build does it for Netlify.

export type Part = 'cheat';

export function parseWithout(text: string | undefined): Part | undefined {
  return text?.trim() ? parseKeyword(text, ['cheat']) : undefined;
}

/** For the path of a page, a file or a route. */
export function isCheats(path: string): boolean {
  return /^\/(api\/cheat|cheat|t|docs\/(cheat-api|expert)|preview-cheat|preview-table)($|[/.])/.test(
    path,
  );
}

/** Takes out each element marked `data-cheat`, which must not hold another with its tag. */
export function unlinkCheat(html: string): string {
  return html.replace(/<(\w+)(?: [\w-]+="[^"]*")* data-cheat\b.*?<\/\1>/gs, '');
}
