import { readFile } from 'node:fs/promises';
import { posix } from 'node:path';
import { decodeFile } from '../colours/reading/decode.ts';
import { unlessBad } from '../util/bad-input.ts';
import { entriesOf, type Found, leavesOf } from './files.ts';

/** A file of a submission that may hold code or a form. */
export interface Source {
  readonly name: string;
  readonly text: string;
}

const SOURCE =
  /\.(html?|php|inc|py|[cm]?[jt]s|java|kt|scala|c|cc|cpp|h|hpp|cs|go|rs|rb|pl|pm|lua|swift|hs|r|sh)$/i;
const LARGEST_SOURCE = 1024 * 1024;
const NOT_THEIRS = /(^|\/)(node_modules|vendor|venv|site-packages)\//;

/** The files to copy. Links inside a submission are left out, since they may lead anywhere. */
export function filesOf(submission: Found): Found[] {
  if (submission.stats?.isDirectory())
    return leavesOf(submission, false).filter(({ stats, isLink }) => stats?.isFile() && !isLink);
  return submission.stats?.isFile() ? [submission] : [];
}

/** A PHP file that is marked alone still has its form, in a page beside it that names it. */
export async function formsBeside({ path, name, stats }: Found): Promise<Found[]> {
  if (!stats?.isFile() || !/\.php$/i.test(name)) return [];
  const end = Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\'));
  const folder = end < 0 ? Buffer.from('.') : path.subarray(0, end + 1);
  const pages = entriesOf(folder).filter((it) => it.stats?.isFile() && /\.html?$/i.test(it.name));
  const naming = (await sourcesIn(pages)).filter(({ text }) => text.includes(name));
  return pages.filter((page) => naming.some((each) => each.name === page.name));
}

export async function sourcesIn(files: readonly Found[]): Promise<Source[]> {
  const sources: Source[] = [];
  for (const { path, name, stats } of files) {
    if (!SOURCE.test(name) || NOT_THEIRS.test(name) || (stats?.size ?? 0) > LARGEST_SOURCE)
      continue;
    const bytes = await readFile(path);
    sources.push({ name, text: unlessBad(() => decodeFile(bytes)) ?? '' });
  }
  return sources;
}

/** The files that may be the program, likeliest first: no tests, and nothing that another file loads. */
export function programsIn(sources: readonly Source[], ending: RegExp): Source[] {
  const all = sources.filter(({ name }) => ending.test(name));
  const isLoaded = (source: Source): boolean => {
    const stem = posix.parse(source.name).name.replace(/\W/g, '.');
    const loading = new RegExp(
      String.raw`(import|from|require|include)(_once)?[\s(]+[^\n;]{0,40}\b${stem}\b`,
    );
    return all.some((other) => other !== source && !isTest(other) && loading.test(other.text));
  };
  const isTest = ({ name }: Source): boolean => /(^|[/_.-])(tests?|spec)([/_.-]|$)/i.test(name);
  const rank = ({ name }: Source): number =>
    name.split('/').length - Number(/(^|\/)(main|game|index)\.\w+$/i.test(name)) / 2;
  const likely = all.filter((source) => !isTest(source) && !isLoaded(source));
  return (likely.length > 0 ? likely : all).sort((a, b) => rank(a) - rank(b)).slice(0, 4);
}
