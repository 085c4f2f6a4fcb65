import { styleText } from 'node:util';

export function paint(style: 'red' | 'bold' | 'dim', text: string): string {
  const hasColour =
    process.stdout.isTTY && !('NO_COLOR' in process.env) && process.env['TERM'] !== 'dumb';
  return hasColour ? styleText(style, text, { validateStream: false }) : text;
}

export function printJson(value: unknown): void {
  console.log(JSON.stringify(value));
}

/** Replaces the line of progress on stderr, if that is a terminal. Empty text clears it. */
export function showProgress(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\u001B[K${text}`);
}
