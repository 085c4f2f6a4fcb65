import { posix } from 'node:path';
import { BadInput } from '../../shared/bad-input.ts';
import { quote } from '../../shared/words.ts';
import { canOpen, entriesIn, type TreeEntry, type UnpackedFile, unpack } from '../archive.ts';
import { isCode, mentions, sourcesIn } from './sources.ts';

// Splits a folder or a zip, such as Moodle's or Canvas's download, into each student's submission.

export interface Submission {
  readonly name: string;
  /** The number by which Moodle or Canvas knows the student. */
  readonly id?: string | undefined;
  /** The file's name, if the submission is a single file. */
  readonly file?: string | undefined;
  /** Refuses with `BadInput` if there is nothing that can be unpacked. */
  open(): Promise<UnpackedFile[]>;
}

/**
 * As in Moodle's mod/assign/classes/downloader.php: a folder for each kind of hand-in, or that name
 * in front of each file's. A group may have no number.
 */
const MOODLE = /^(?<name>.+?)(?:_(?<id>\d+))?_assignsubmission_[a-z]+_?(?<file>.*)$/;
/** As in Canvas's lib/content_zipper.rb. An anonymous student has no name. */
const CANVAS =
  /^(?:(?<name>(?!LATE_|anon_).+?)_)?(?:LATE_)?(?<id>\d+|anon_[^\W_]+)_(?:(?<upload>\d+)_(?<file>.+)|(?:text|link)\.html)$/;
const MOST_LISTED = 200_000;

/** The submissions in a folder or a zip. `path` is where each has its work. */
export async function submissionsIn(
  all: TreeEntry,
  path: readonly string[],
): Promise<Submission[]> {
  const entries = await classIn(await entriesIn(all, MOST_LISTED), path);
  const isCanvas = hasCanvasNames(entries);
  const students = new Map<
    string,
    { name: string; id: string | undefined; entries: TreeEntry[] }
  >();
  const others: TreeEntry[] = [];
  for (const entry of entries) {
    const parts = (isCanvas ? CANVAS : MOODLE).exec(entry.name)?.groups;
    if (!parts) {
      others.push(entry);
      continue;
    }
    const { id, name = id ?? '', file } = parts;
    const student = students.get(`${name} ${id}`) ?? { name, id, entries: [] };
    student.entries.push(
      ...('list' in entry ? await entry.list() : [{ ...entry, name: file || entry.name }]),
    );
    students.set(`${name} ${id}`, student);
  }
  const ownFiles = async (theirs: TreeEntry[]): Promise<UnpackedFile[]> => {
    const files = await unpack(await follow(theirs, path));
    return isCanvas ? withOwnNames(files) : files;
  };
  return [
    ...Array.from(students.values(), ({ entries: theirs, ...student }) => ({
      ...student,
      open: () => ownFiles(theirs),
    })),
    ...others.map((entry) => submissionOf(entry, path)),
  ];
}

/** Makes a submission of one file, folder or zip. A file also gets the entries in `beside`. */
export function submissionOf(
  entry: TreeEntry,
  path: readonly string[],
  beside: readonly TreeEntry[] = [],
): Submission {
  return {
    name: entry.name,
    file: canOpen(entry) ? undefined : entry.name,
    open: async () =>
      unpack(await follow('list' in entry ? await entry.list() : [entry, ...beside], path)),
  };
}

/** Canvas numbers every upload apart, which tells its names from the likes of `lab_1_2_ana.py`. */
function hasCanvasNames(entries: readonly TreeEntry[]): boolean {
  const named = entries.filter((entry) => 'size' in entry && CANVAS.test(entry.name));
  const uploads = named.flatMap(({ name }) => CANVAS.exec(name)?.groups?.['upload'] ?? []);
  const isMoodle = entries.some(({ name }) => MOODLE.test(name));
  return !isMoodle && named.length > entries.length / 2 && new Set(uploads).size === uploads.length;
}

/** Canvas calls a second upload `game-1.php`, where the student's other files still say `game.php`. */
function withOwnNames(files: readonly UnpackedFile[]): UnpackedFile[] {
  const taken = new Set(files.map(({ name }) => name));
  const sources = sourcesIn(files);
  return files.map((file) => {
    const name = file.name.replace(/-\d+(?=\.\w+$)/, '');
    if (taken.has(name) || sources.some(({ text }) => text.includes(file.name))) return file;
    taken.add(name);
    return { ...file, name };
  });
}

/** Descends into a lone folder or zip, unless it is one student's work. */
async function classIn(entries: TreeEntry[], path: readonly string[]): Promise<TreeEntry[]> {
  const [only] = entries;
  if (!only || entries.length > 1 || !canOpen(only) || isNamed(only)) return entries;
  const inside = await entriesIn(only, MOST_LISTED).catch(() => []);
  if (path[0] && findIn(inside, path[0])) return entries;
  const inner = await classIn(inside, path);
  return (await isClass(inner)) ? inner : entries;
}

const isNamed = ({ name }: TreeEntry): boolean => MOODLE.test(name) || CANVAS.test(name);

/** Whether these are many students' files. One student's would import each other. */
async function isClass(entries: readonly TreeEntry[]): Promise<boolean> {
  if (entries.some(isNamed)) return true;
  const code = entries.filter((entry) => !canOpen(entry) && isCode(entry.name));
  const sources = sourcesIn(await unpack(code).catch(() => []));
  const isUsed = sources.some((source) =>
    sources.some((other) => other !== source && mentions(other, source)),
  );
  return !isUsed && code.length + entries.filter(canOpen).length > 1;
}

function findIn(entries: readonly TreeEntry[], name: string): TreeEntry | undefined {
  const alike = entries.filter((entry) => entry.name.toLowerCase() === name.toLowerCase());
  return alike.find((entry) => entry.name === name) ?? alike[0];
}

/** Descends along `--path`, without opening anything beside it. */
async function follow(top: TreeEntry[], path: readonly string[]): Promise<TreeEntry[]> {
  let entries = top;
  for (const step of path) {
    const [only] = entries.length === 1 ? entries : [];
    if (only && 'size' in only && canOpen(only) && only.name !== step)
      entries = await entriesIn(only);
    const next = findIn(entries, step);
    if (!next)
      throw new BadInput(
        `It has no ${quote(posix.join(...path))}, or that is a link or cannot be read.`,
      );
    entries = 'list' in next ? await next.list() : [next];
  }
  return entries;
}
