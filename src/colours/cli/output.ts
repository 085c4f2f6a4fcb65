import { paint, printJson } from '../../shared/cli/output.ts';
import type { GameReport } from '../report.ts';

export function printGame(game: GameReport, asJson = false): void {
  if (asJson) printJson(game);
  else process.stdout.write(game.transcript.replace(/\S+[♥♦]/g, (card) => paint('red', card)));
  for (const note of game.notes ?? []) console.error(`Note: ${note}`);
}

/** One line of a table, with its labels aligned left and its figures aligned right. */
export function formatColumns(labels: readonly string[], figures: readonly string[]): string {
  return [...labels.map((it) => it.padEnd(8)), ...figures.map((it) => it.padStart(10))].join('');
}
