import { execFile } from 'node:child_process';
import { existsSync, realpathSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, delimiter, dirname, join } from 'node:path';
import { promisify } from 'node:util';
import which from 'which';
import { isWithin } from './isolation.ts';

// The interpreters and compilers of this machine, and what a sandbox must show for them to work.

export type ToolName = 'python3' | 'node' | 'php' | 'javac' | 'cc' | 'c++';
export type Tools = Readonly<Record<ToolName, string | undefined>>;

export const onPath = (name: string): string | undefined =>
  which.sync(name, { nothrow: true }) ?? undefined;

export async function findTools(): Promise<Tools> {
  return {
    python3: (await pythonBehind('python3')) ?? (await pythonBehind('python')),
    node: process.execPath,
    php: onPath('php'),
    javac: onPath('javac'),
    cc: onPath('cc') ?? onPath('gcc'),
    'c++': onPath('c++') ?? onPath('g++'),
  };
}

/** Python's own path. A version manager's stand-in is slow, and needs the marker's own files. */
function pythonBehind(name: string): Promise<string | undefined> {
  return promisify(execFile)(name, ['-I', '-c', 'import sys; print(sys.executable)']).then(
    ({ stdout }) => stdout.trim(),
    () => undefined,
  );
}

/** The marker's `PATH`, on which `python3` is Python itself. */
export function searchPath({ python3 }: Tools): string {
  const folders = process.env['PATH']?.split(delimiter) ?? [];
  const own = python3 && !folders.includes(dirname(python3)) ? [dirname(python3)] : [];
  return [...own, ...folders].join(delimiter);
}

/**
 * A program, with the folder that it is installed in if it has one: the folder above its `bin`, as
 * with pyenv, nvm and conda. Where that holds other things, as a home does, only its `lib` goes too.
 */
export function installationOf(program: string): string[] {
  return [program, realpathSync(program)].flatMap((path) => {
    const root = dirname(dirname(path));
    const libraries = ['lib', 'libexec', 'pyvenv.cfg']
      .map((name) => join(root, name))
      .filter(existsSync);
    if (!/^(bin|shims)$/.test(basename(dirname(path))) || libraries.length === 0) return path;
    const isShared =
      basename(root) === '.local' || [homedir(), process.cwd()].some((it) => isWithin(it, root));
    return isShared ? [path, ...libraries] : root;
  });
}
