import { TRANSCRIPT_LIMIT } from '../limits.ts';

// The limits on one submission. Change docs/marking.md along with them.

export const MIB = 1024 * 1024;
export const OUTPUT_LIMIT = TRANSCRIPT_LIMIT;
export const MEMORY_LIMIT = 512 * MIB;
/** Room for the submission's own files, and as much again. */
export const DISK_LIMIT = 128 * MIB;
/** Threads count too, and Java and Node each start about a dozen. */
export const PROCESS_LIMIT = 128;
/** A program that keeps printing may take this many times the time limit, as it may be pausing. */
export const PAUSE_ALLOWANCE = 12;

const TICK = 50;

/**
 * Calls `onEnd` after so many seconds, unless the function that it returns is called first. It counts
 * ticks, so time in which this process was too busy to read the program's output is not counted.
 */
export function timeLimit(seconds: number, onEnd: () => void): () => void {
  let left = 1000 * seconds;
  const timer = setInterval(() => {
    left -= TICK;
    if (left > 0) return;
    clearInterval(timer);
    onEnd();
  }, TICK);
  return () => clearInterval(timer);
}
