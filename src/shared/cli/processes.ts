import { readdirSync, readFileSync } from 'node:fs';

// What Linux's /proc says about processes. Elsewhere these find nothing.

/** A process may end at any moment, and then its files read as empty. */
export function readProc(path: string): string {
  try {
    return readFileSync(`/proc/${path}`, 'latin1');
  } catch {
    return '';
  }
}

/** Lists the ids of every process, or with `12/task` of the threads of process 12. */
export function idsIn(path = ''): number[] {
  try {
    return readdirSync(`/proc/${path}`).map(Number).filter(Boolean);
  } catch {
    return [];
  }
}

/** Makes a function that lists a process and its descendants. It looks up each parent only once. */
export function processTree(): (root: number) => number[] {
  let parents = new Map<number, number>();
  const parentOf = (pid: number): number =>
    parents.get(pid) ?? Number(/.*\) \S (\d+)/s.exec(readProc(`${pid}/stat`))?.[1]);
  return (root) => {
    parents = new Map(idsIn().map((pid) => [pid, parentOf(pid)]));
    const tree = new Set([root]);
    for (const member of tree) {
      for (const [pid, parent] of parents) if (parent === member) tree.add(pid);
    }
    return [...tree];
  };
}

/** The bytes of memory that a process holds, without the files that it has mapped. */
export function memoryOf(pid: number): number {
  const sizes = readProc(`${pid}/status`).matchAll(/^Rss(?:Anon|Shmem):\s+(\d+)/gm);
  return Array.from(sizes).reduce((total, [, size]) => total + 1024 * Number(size), 0);
}
