import { type ChildProcess, type StdioOptions, spawn } from 'node:child_process';
import { HAS_GROUPS, kill, killGroup } from '../../../shared/cli/kill.ts';
import { idsIn } from '../../../shared/cli/processes.ts';

/** True in a sandbox with its own process ids, where the driver is always 2, after the init. */
const isAlone = process.pid === 2 && process.argv.includes('--alone');
let current: ChildProcess | undefined;

/** Starts a program in place of the last one, in a process group of its own. */
export function startChild(
  words: readonly string[],
  cwd: string,
  stdio: StdioOptions,
): ChildProcess {
  stopChildren();
  const [command = '', ...args] = words;
  current = spawn(command, args, { cwd, stdio, detached: HAS_GROUPS });
  return current;
}

/** Ends the program and all that it started. */
export function stopChildren(): void {
  const pid = current?.pid;
  current = undefined;
  if (!pid) return;
  // -1 is every other process in the sandbox, even one that has left the group.
  if (isAlone) kill(-1);
  else killGroup(pid);
}

export const isCurrent = (child: ChildProcess): boolean => child === current;

/** Whether the sandbox holds more than its init, this driver and one program. */
export const hasStrays = (): boolean => isAlone && idsIn().length > 3;
