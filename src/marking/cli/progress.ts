import { showProgress } from '../../shared/cli/output.ts';
import { formatCount } from '../../shared/figures.ts';
import { tally } from '../../shared/lists.ts';
import { visible } from '../../shared/words.ts';
import type { Verdict } from '../faults.ts';
import { RESULT_WORDS } from '../learning/rows.ts';
import type { SubmissionReport } from '../runner/submission.ts';

export interface Progress {
  onGame(): void;
  onResult(row: SubmissionReport): void;
  /** Clears the counter, and prints a line on stdout. */
  print(line: string): void;
  end(rows: readonly SubmissionReport[]): void;
}

const REDRAW_MS = 100;

/**
 * Reports progress on stderr. A terminal gets a counter. A log gets a line for each submission, if
 * stdout will be silent until the end.
 */
export function createProgress(total: number, isOutputDeferred: boolean): Progress {
  let [games, done, drawnAt] = [0, 0, 0];
  return {
    onGame() {
      games++;
      if (performance.now() - drawnAt < REDRAW_MS) return;
      drawnAt = performance.now();
      showProgress(`Marked ${done} of ${total}, and played ${formatCount(games)} games…`);
    },
    onResult({ submission, verdict }) {
      done++;
      if (!process.stderr.isTTY && isOutputDeferred && total > 1)
        console.error(`${done} of ${total}: ${visible(submission)}: ${RESULT_WORDS[verdict]}`);
    },
    print(line) {
      showProgress('');
      console.log(line);
    },
    end(rows) {
      showProgress('');
      const counts = tally(rows.map(({ verdict }) => verdict));
      const parts = Object.entries(RESULT_WORDS).map(
        ([key, words]) => `${counts.get(key as Verdict) ?? 0} ${words}`,
      );
      if (total > 1) console.error(parts.join(', '));
    },
  };
}
