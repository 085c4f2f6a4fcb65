import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { BadInput } from '../../shared/bad-input.ts';
import { sheetUrl } from '../../shared/ui/asset-urls.ts';
import { quote } from '../../shared/words.ts';
import type { Submission } from '../runner/hand-ins.ts';
import type { Marked } from '../runner/submission.ts';
import { feedbackPage } from '../ui/feedback-page.tsx';

/** Makes the folder, and gives a function that writes the page of the submission at an index. */
export function feedbackWriter(
  folder: string,
  submissions: readonly Submission[],
  origin: string | undefined,
): (index: number, marked: Marked) => void {
  const writing = (write: () => void): void => {
    try {
      write();
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      throw new BadInput(`Cannot write feedback in ${quote(folder)} (${code}). Check its path.`);
    }
  };
  writing(() => mkdirSync(folder, { recursive: true }));
  // This file runs from build/cli.
  const css = ['site', 'game', 'check']
    .map(sheetUrl)
    .map((url) => readFileSync(new URL(`../../dist${url}`, import.meta.url), 'utf8'))
    .join('');
  const names = fileNames(submissions);
  return (index, marked) => {
    const page = feedbackPage(marked, css, origin);
    writing(() => writeFileSync(join(folder, `${names[index]}.html`), page));
  };
}

/** Safe on any disk, and different even where letter case does not count. */
function fileNames(submissions: readonly Submission[]): string[] {
  const taken = new Set<string>();
  return submissions.map(({ name, id }) => {
    const stem =
      (id && id !== name ? `${name} ${id}` : name)
        .replace(/[^\p{L}\p{M}\p{N} _.-]+/gu, '-')
        .replace(/^[.-]+|[. -]+$/g, '')
        .slice(-80) || 'submission';
    let free = stem;
    for (let copy = 2; taken.has(free.toLowerCase()); copy++) free = `${stem}-${copy}`;
    taken.add(free.toLowerCase());
    return free;
  });
}
