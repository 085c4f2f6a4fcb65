import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { rmSync } from 'node:fs';
import { copyFile, mkdir, mkdtemp, realpath, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import type { Found } from './files.ts';

// A submission runs in a copy, with a bare environment, in a process group of its own.
// That keeps accidents from spreading. It is no defence against a program that means harm.

export type Child = ChildProcessWithoutNullStreams;

const REMOVING = { recursive: true, force: true, maxRetries: 3 };
const open = new Set<Scratch>();

export class Scratch {
  readonly folder: string;
  readonly #children = new Set<Child>();

  private constructor(folder: string) {
    this.folder = folder;
    open.add(this);
  }

  static async create(): Promise<Scratch> {
    return new Scratch(await realpath(await mkdtemp(join(tmpdir(), 'same-deal-'))));
  }

  async copy(files: readonly Found[]): Promise<void> {
    for (const { path, name } of files) {
      await mkdir(dirname(join(this.folder, name)), { recursive: true });
      await copyFile(path, join(this.folder, name));
    }
  }

  start([command = '', ...args]: readonly string[], cwd = this.folder): Child {
    const { PATH, SystemRoot } = process.env;
    const env = {
      PATH,
      SystemRoot,
      HOME: this.folder,
      TMPDIR: this.folder,
      LANG: 'C.UTF-8',
      PYTHONUTF8: '1',
    };
    const child = spawn(command, args, { cwd, env, detached: process.platform !== 'win32' });
    this.#children.add(child);
    // A program may leave others running behind it.
    return child.on('exit', () => this.stop(child));
  }

  /** Ends a program and all that it started. Windows has no groups, so there it ends only the program. */
  stop(child: Child): void {
    if (!this.#children.delete(child) || !child.pid) return;
    try {
      process.kill(process.platform === 'win32' ? child.pid : -child.pid, 'SIGKILL');
    } catch {
      // They have all ended already.
    }
  }

  stopAll(): void {
    for (const child of this.#children) this.stop(child);
  }

  async close(): Promise<void> {
    this.stopAll();
    // A folder that a program has made undeletable is not worth a class's marks.
    await rm(this.folder, REMOVING).catch(() => undefined);
    open.delete(this);
  }
}

/** For when this process is about to end. A group of its own is out of Ctrl-C's reach. */
export function abandonAll(): void {
  for (const scratch of open) scratch.stopAll();
  for (const { folder } of open) rmSync(folder, REMOVING);
}
