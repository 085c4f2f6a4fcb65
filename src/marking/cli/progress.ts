import { grouped } from '../../shared/figures.ts';
import { tally } from '../../shared/lists.ts';
import { visible } from '../../shared/words.ts';
import type { Verdict } from '../faults.ts';
import { RESULT_WORDS } from '../learning/rows.ts';

interface Row {
  readonly submission: string;
  readonly verdict: Verdict;
}

export interface Progress {
  played(): void;
  marked(row: Row): void;
  /** Prints a line of results clear of the counter. */
  print(line: string): void;
  end(rows: readonly Row[]): void;
}

const REDRAW_PAUSE = 100;

/** On stderr: a counter on a terminal. Elsewhere a line for each submission, if stdout is held back to the end. */
export function progressOf(total: number, isHeldBack: boolean): Progress {
  const { isTTY } = process.stderr;
  let [games, done, drawn] = [0, 0, 0];
  const show = (text: string): unknown => isTTY && process.stderr.write(`\r\u001B[K${text}`);
  return {
    played() {
      games++;
      if (performance.now() - drawn < REDRAW_PAUSE) return;
      drawn = performance.now();
      show(`Marked ${done} of ${total}, and played ${grouped(games)} games…`);
    },
    marked({ submission, verdict }) {
      done++;
      if (!isTTY && isHeldBack && total > 1)
        console.error(`${done} of ${total}: ${visible(submission)}: ${RESULT_WORDS[verdict]}`);
    },
    print(line) {
      show('');
      console.log(line);
    },
    end(rows) {
      show('');
      const counts = tally(rows.map(({ verdict }) => verdict));
      const parts = Object.entries(RESULT_WORDS).map(
        ([key, words]) => `${counts.get(key as Verdict) ?? 0} ${words}`,
      );
      if (total > 1) console.error(parts.join(', '));
    },
  };
}
