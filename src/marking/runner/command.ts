import { delimiter, resolve } from 'node:path';
import { coloursOf, nameColour, type Sequence } from '../../colours/sequence.ts';
import { statsOf } from './files.ts';
import { installationOf, onPath } from './sandbox/tools.ts';

// The marker's own command, from `--run`.

export interface Command {
  /** As it was typed. */
  readonly name: string;
  readonly words: readonly string[];
  /** The files of the marker's that it names, and the installation of the program that it starts. */
  readonly readable: readonly string[];
}

const isFile = (path: string): boolean => !!statsOf(path)?.isFile();

export function commandOf(typed: readonly string[]): Command {
  // A command that reaches the submission by {path} may name the marker's files from where the marker is.
  const hasPath = typed.some((word) => word.includes('{path}'));
  const files = new Set<string>();
  const locate = (part: string): string => {
    const isOwn = (hasPath ? /\w\.\w|\//.test(part) : resolve(part) === part) && isFile(part);
    if (isOwn) files.add(resolve(part));
    return isOwn ? resolve(part) : part;
  };
  const words = typed.map((word) =>
    isFile(word) ? locate(word) : word.split(delimiter).map(locate).join(delimiter),
  );
  const [first = ''] = words;
  const program = files.has(first) ? first : /^[\w.+-]+$/.test(first) && onPath(first);
  return {
    name: typed.join(' '),
    words,
    readable: [...files, ...(program ? installationOf(program) : [])],
  };
}

export const takesPick = ({ words }: Command): boolean =>
  words.some((word) => /\{([123]|pick)\}/.test(word));

/** `path` is the submission in its scratch copy. */
export function filledIn({ words }: Command, path: string, pick?: Sequence): string[] {
  const [first, second, third] = pick ? coloursOf(pick).map(nameColour) : [];
  const values: Record<string, string | undefined> = { path, pick, 1: first, 2: second, 3: third };
  return words.map((word) =>
    word.replace(/\{(path|pick|[123])\}/g, (_, key: string) => values[key] ?? ''),
  );
}
