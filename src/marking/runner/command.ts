import { delimiter, resolve } from 'node:path';
import { coloursOf, nameColour, type Sequence } from '../../colours/sequence.ts';
import { statsOf } from './files.ts';
import { installationOf, onPath } from './sandbox/tools.ts';

// The command that the lecturer gives with `--run`.

export interface RunCommand {
  /** The command as it was typed. */
  readonly name: string;
  readonly words: readonly string[];
  /**
   * What the sandbox must show: the lecturer's files that it names, and its program's installation.
   */
  readonly readable: readonly string[];
}

const isFile = (path: string): boolean => !!statsOf(path)?.isFile();

export function commandOf(typed: readonly string[]): RunCommand {
  // If the command finds the submission by {path}, other relative paths are the lecturer's files.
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

export const takesPick = ({ words }: RunCommand): boolean =>
  words.some((word) => /\{([123]|pick)\}/.test(word));

/** Fills in the placeholders. `path` is the submission's copy in the sandbox. */
export function fillPlaceholders({ words }: RunCommand, path: string, pick?: Sequence): string[] {
  const [first, second, third] = pick ? coloursOf(pick).map(nameColour) : [];
  const values: Record<string, string | undefined> = { path, pick, 1: first, 2: second, 3: third };
  return words.map((word) =>
    word.replace(/\{(path|pick|[123])\}/g, (_, key: string) => values[key] ?? ''),
  );
}
