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

/** Finds the real Python. A version manager's shim is slow, and needs the lecturer's files. */
function pythonBehind(name: string): Promise<string | undefined> {
  return promisify(execFile)(name, ['-I', '-c', 'import sys; print(sys.executable)']).then(
    ({ stdout }) => stdout.trim(),
    () => undefined,
  );
}

/** This process's `PATH`, with the real Python's folder added in front if it is missing. */
export function searchPath({ python3 }: Tools): string {
  const folders = process.env['PATH']?.split(delimiter) ?? [];
  const own = python3 && !folders.includes(dirname(python3)) ? [dirname(python3)] : [];
  return [...own, ...folders].join(delimiter);
}

/**
 * The paths that a program needs. Under pyenv, nvm or conda that is the folder above its `bin`. If
 * that folder holds other things, as a home does, it is only the program and its libraries.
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
