import { readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { BadInput } from '../../shared/bad-input.ts';
import { quote } from '../../shared/words.ts';
import { canOpen, type TreeEntry } from '../archive.ts';
import { type DiskEntry, diskEntryAt, entriesOf, entryOf } from '../runner/files.ts';
import { type Submission, submissionOf, submissionsIn } from '../runner/hand-ins.ts';
import { isPage } from '../runner/sources.ts';
import type { MarkFlags } from './mark-options.ts';

/** Lists the submissions under `--all`, and then one for each argument. */
export async function findSubmissions(
  names: readonly string[],
  flags: MarkFlags,
): Promise<Submission[]> {
  const { all, url } = flags;
  const path = parsePath(flags.path ?? '');
  const named = names.map((name): Submission => {
    const found = diskEntryAt(name);
    const open = (): Promise<never> =>
      Promise.reject(new BadInput('There is no such file or folder.'));
    if (found.stats)
      return { ...submissionOf(entryOf(found), path, formsBeside(name, found)), name };
    return { name, open: url ? async () => [] : open };
  });
  if (all !== undefined) {
    const submissions = await submissionsIn(openClass(all, flags), path);
    if (submissions.length === 0) throw new BadInput(`${quote(all)} has no submissions in it.`);
    return [...submissions, ...named];
  }
  if (named.length > 0) return named;
  if (url && !url.includes('{name}')) return [{ name: url, open: async () => [] }];
  throw new BadInput(
    'Name a submission, or a folder or a zip of them, as in "same-deal mark --all submissions.zip".',
  );
}

/** Symbolic links at the top of the folder are followed, because no student made them. */
function openClass(all: string, { reports, out }: MarkFlags): TreeEntry {
  const found = diskEntryAt(all);
  const entry = entryOf(found);
  if (!found.stats || !canOpen(entry))
    throw new BadInput(
      `${quote(all)} is not a folder or a zip. Give --all the one that holds the submissions.`,
    );
  const outputs = [reports, out].flatMap((path) => (path ? resolve(path) : []));
  const list = async (): Promise<TreeEntry[]> =>
    entriesOf(found.path)
      .filter(({ path }) => !outputs.includes(resolve(`${path}`)))
      .map(entryOf);
  return 'list' in entry ? { ...entry, list } : entry;
}

/** A PHP file that is marked alone needs its form, so this finds the pages beside it that name it. */
function formsBeside(file: string, { name, stats }: DiskEntry): TreeEntry[] {
  if (!stats?.isFile() || !/\.php$/i.test(name)) return [];
  return entriesOf(diskEntryAt(dirname(file)).path)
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
