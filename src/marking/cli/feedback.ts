import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { OWNER_ONLY_FILE, OWNER_ONLY_FOLDER } from '../../shared/owner-only.ts';
import { sheetUrl } from '../../shared/ui/asset-urls.ts';
import { quote } from '../../shared/words.ts';
import type { Submission } from '../runner/hand-ins.ts';
import type { SubmissionReport } from '../runner/submission.ts';
import { feedbackPage } from '../ui/feedback-page.tsx';
import { writeOrRefuse } from './output.ts';

/** Makes the folder, and returns a function that writes one submission's page in it. */
export function feedbackWriter(
  folder: string,
  submissions: readonly Submission[],
  origin: string | undefined,
): (index: number, result: SubmissionReport) => void {
  const target = `feedback in ${quote(folder)}`;
  writeOrRefuse(target, () => mkdirSync(folder, OWNER_ONLY_FOLDER));
  // This file runs from build/cli.
  const css = ['site', 'check']
    .map(sheetUrl)
    .map((url) => readFileSync(new URL(`../../dist${url}`, import.meta.url), 'utf8'))
    .join('');
  const names = fileNames(submissions);
  return (index, result) => {
    const page = feedbackPage(result, css, origin);
    writeOrRefuse(target, () =>
      writeFileSync(join(folder, `${names[index]}.html`), page, OWNER_ONLY_FILE),
    );
  };
}

/** The names are valid on any file system, and distinct even on one that ignores case. */
function fileNames(submissions: readonly Submission[]): string[] {
  const taken = new Set<string>();
  return submissions.map(({ name, id }) => {
    const stem =
      (id && id !== name ? `${name} ${id}` : name)
        .replace(/[^\p{L}\p{M}\p{N} _.-]+/gu, '-')
        .replace(/^[.-]+|[. -]+$/g, '')
        .slice(-80) || 'submission';
    let unique = stem;
    for (let copy = 2; taken.has(unique.toLowerCase()); copy++) unique = `${stem}-${copy}`;
    taken.add(unique.toLowerCase());
    return unique;
  });
}
