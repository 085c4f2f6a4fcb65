import { readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { BadInput } from '../../shared/bad-input.ts';
import { quote } from '../../shared/words.ts';
import { canOpen, type Entry } from '../archive.ts';
import { entriesOf, entryOf, type Found, foundAt } from '../runner/files.ts';
import { type Submission, submissionOf, submissionsIn } from '../runner/hand-ins.ts';
import { isPage } from '../runner/sources.ts';
import type { MarkValues } from './mark-options.ts';

/** The submissions that the command names: those under `--all`, and then each argument. */
export async function submissionsNamed(
  words: readonly string[],
  values: MarkValues,
): Promise<Submission[]> {
  const { all, url } = values;
  const path = parsePath(values.path ?? '');
  const named = words.map((word): Submission => {
    const found = foundAt(word);
    const open = (): Promise<never> =>
      Promise.reject(new BadInput('There is no such file or folder.'));
    if (found.stats)
      return { ...submissionOf(entryOf(found), path, formsBeside(word, found)), name: word };
    return { name: word, open: url ? async () => [] : open };
  });
  if (all !== undefined) {
    const submissions = await submissionsIn(classAt(all, values), path);
    if (submissions.length === 0) throw new BadInput(`${quote(all)} has no submissions in it.`);
    return [...submissions, ...named];
  }
  if (named.length > 0) return named;
  if (url && !url.includes('{name}')) return [{ name: url, open: async () => [] }];
  throw new BadInput(
    'Name a submission, or a folder or a zip of them, as in "same-deal mark --all submissions.zip".',
  );
}

/** Links at the top of the folder are the marker's own, so they are followed. */
function classAt(all: string, { reports, out }: MarkValues): Entry {
  const found = foundAt(all);
  const entry = entryOf(found);
  if (!found.stats || !canOpen(entry))
    throw new BadInput(
      `${quote(all)} is not a folder or a zip. Give --all the one that holds the submissions.`,
    );
  const ours = [reports, out].flatMap((path) => (path ? resolve(path) : []));
  const list = async (): Promise<Entry[]> =>
    entriesOf(found.path)
      .filter(({ path }) => !ours.includes(resolve(`${path}`)))
      .map(entryOf);
  return 'list' in entry ? { ...entry, list } : entry;
}

/** A PHP file that is marked alone still has its form, in a page beside it that names it. */
function formsBeside(typed: string, { name, stats }: Found): Entry[] {
  if (!stats?.isFile() || !/\.php$/i.test(name)) return [];
  return entriesOf(foundAt(dirname(typed)).path)
    .filter(
      (it) =>
        it.stats?.isFile() && !it.isLink && isPage(it.name) && readFileSync(it.path).includes(name),
    )
    .map(entryOf);
}

function parsePath(text: string): string[] {
  const steps = text.split(/[/\\]/).filter((step) => step && step !== '.');
  if (!steps.includes('..') && !/^([/\\~]|\w:)/.test(text)) return steps;
  throw new BadInput(
    `${quote(text)} is not a path inside each submission. Give one such as web/lab9.`,
  );
}
