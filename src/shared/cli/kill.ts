/** Where this is true, a child spawned as `detached` leads a process group of its own. */
export const HAS_GROUPS = process.platform !== 'win32';

const EXIT_STATUSES = { SIGHUP: 129, SIGINT: 130, SIGQUIT: 131, SIGTERM: 143 };

export function kill(pid: number): void {
  try {
    process.kill(pid, 'SIGKILL');
  } catch {
    // It has ended already.
  }
}

/** Ends a detached child and its group. Windows has no groups, so there only the child ends. */
export function killGroup(pid: number): void {
  kill(HAS_GROUPS ? -pid : pid);
}

/** Runs `cleanUp` however the command ends, Ctrl-C included, which detached children do not get. */
export function onExit(cleanUp: () => void): void {
  process.on('exit', cleanUp);
  for (const [signal, status] of Object.entries(EXIT_STATUSES)) {
    process.on(signal, () => process.exit(status));
  }
}
