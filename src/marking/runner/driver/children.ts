import { type ChildProcess, type StdioOptions, spawn } from 'node:child_process';
import { idsIn } from '../processes.ts';

/** True in a sandbox with its own process ids, where the driver is always 2, after the init. */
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
