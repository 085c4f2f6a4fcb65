import { type ChildProcess, type StdioOptions, spawn } from 'node:child_process';
import { idsIn } from '../processes.ts';

/** Only in a sandbox's own set of process ids can this be the second, after the sandbox's init. */
const isAlone = process.pid === 2 && process.argv.includes('--alone');
const hasGroups = process.platform !== 'win32';
let current: ChildProcess | undefined;

/** Starts a program in place of the last one, in a process group of its own. */
export function startChild(
  words: readonly string[],
  cwd: string,
  stdio: StdioOptions,
): ChildProcess {
  stopChildren();
  const [command = '', ...args] = words;
  current = spawn(command, args, { cwd, stdio, detached: hasGroups });
  return current;
}

/** Ends the program and all that it started. Windows has no groups, so there only the program ends. */
export function stopChildren(): void {
  const pid = current?.pid;
  current = undefined;
  if (!pid) return;
  try {
    // -1 is every other process in the sandbox, even one that has left the group.
    process.kill(isAlone ? -1 : hasGroups ? -pid : pid, 'SIGKILL');
  } catch {
    // They have all ended already.
  }
}

export const isCurrent = (child: ChildProcess): boolean => child === current;

/** Whether the sandbox holds more than its init, this driver and one program. */
export const hasStrays = (): boolean => isAlone && idsIn().length > 3;
