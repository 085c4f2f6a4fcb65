import { styleText } from 'node:util';
import type { GameReport } from '../colours/report.ts';

export function paint(style: 'red' | 'bold' | 'dim', text: string): string {
  const isWanted =
    process.stdout.isTTY && !('NO_COLOR' in process.env) && process.env['TERM'] !== 'dumb';
  return isWanted ? styleText(style, text, { validateStream: false }) : text;
}

export function printJson(value: unknown): void {
  console.log(JSON.stringify(value));
}

export function printGame(game: GameReport, asJson: boolean): void {
  if (asJson) printJson(game);
  else process.stdout.write(game.transcript.replace(/\S+[♥♦]/g, (card) => paint('red', card)));
}
