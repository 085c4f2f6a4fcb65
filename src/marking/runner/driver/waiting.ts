import { readlinkSync } from 'node:fs';
import { idsIn, processTree, readProc } from '../../../shared/cli/processes.ts';

// Tells when a program is waiting for input, so that it is answered one line at a time, as a person
// would. Linux shows the system call in which each thread is blocked.

/** The system call numbers of `read` and `readv`, `select` and `poll`, and `epoll_wait`. */
const CALLS: Partial<Record<string, Record<'read' | 'poll' | 'epoll', readonly number[]>>> = {
  x64: { read: [0, 19], poll: [7, 23, 270, 271], epoll: [232, 281] },
  arm64: { read: [63, 65], poll: [72, 73], epoll: [22] },
};
const calls = readProc('self/syscall') ? CALLS[process.arch] : undefined;
/** An event loop that will wake within this many milliseconds is only pausing. */
const LONGEST_PAUSE = 50;

export const canSeeWaits = calls !== undefined;

interface ThreadState {
  readonly pid: number;
  readonly path: string;
  /** The call's number and then its arguments. `NaN` if the thread is running. */
  readonly call: readonly number[];
}

const treeOf = processTree();

/** An id for the program's current wait for input, if it is waiting. Each new wait has a new id. */
export function waitOf(root: number, isTerminal: boolean): string | undefined {
  // On a terminal the root is `script`, which only passes the text along.
  const threads = treeOf(root)
    .slice(Number(isTerminal))
    .flatMap((pid) => idsIn(`${pid}/task`).map((id) => threadAt(pid, `${pid}/task/${id}`)));
  const isIdle = threads.every(({ call }) => !Number.isNaN(call[0]));
  const waiter = threads.find(isReading) ?? (isIdle ? threads.find(isPolling) : undefined);
  if (!waiter) return undefined;
  const [, sleeps] =
    /^voluntary_ctxt_switches:\s+(\d+)/m.exec(readProc(`${waiter.path}/status`)) ?? [];
  // It may have woken while the other threads were being looked at.
  const isStill = `${threadAt(waiter.pid, waiter.path).call}` === `${waiter.call}`;
  return isStill ? `${waiter.path} ${sleeps}` : undefined;
}

function threadAt(pid: number, path: string): ThreadState {
  const call = readProc(`${path}/syscall`).split(' ').slice(0, 5);
  return { pid, path, call: call.map(Number) };
}

function isReading({ pid, call: [number = -1, descriptor] }: ThreadState): boolean {
  if (!calls?.read.includes(number)) return false;
  try {
    // Node gives a child its input through a socket, so a pipe is the program's own.
    return /^(socket:|\/dev\/(tty|pts))/.test(readlinkSync(`/proc/${pid}/fd/${descriptor}`));
  } catch {
    return false;
  }
}

function isPolling({
  pid,
  path,
  call: [number = -1, first, , , timeout = 0],
}: ThreadState): boolean {
  if (!calls || !path.endsWith(`/${pid}`)) return false;
  // A `select` on nothing is a way to sleep. No timeout is -1, which reads as a large number.
  return calls.epoll.includes(number)
    ? timeout > LONGEST_PAUSE
    : calls.poll.includes(number) && first !== 0;
}
