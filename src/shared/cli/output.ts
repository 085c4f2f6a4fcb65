export function paint(style: 'red' | 'bold' | 'dim', text: string): string {
  const hasColour =
    process.stdout.isTTY && !('NO_COLOR' in process.env) && process.env['TERM'] !== 'dumb';
  if (!hasColour) return text;
  // An import of node:util would load all its lazy parts, and slow every command's start.
  return process.getBuiltinModule('node:util').styleText(style, text, { validateStream: false });
}

export function printJson(value: unknown): void {
  console.log(JSON.stringify(value));
}

const NEWLINE = 0x0a;
/** What is on the line of stderr that the cursor is in. */
let lastLine: 'nothing' | 'progress' | 'text' = 'nothing';

/** Replaces the line of progress on stderr, if that is a terminal. Empty text clears it. */
export function showProgress(text: string): void {
  if (!process.stderr.isTTY || lastLine === 'text') return;
  if (text || lastLine === 'progress') process.stderr.write(`\r\u001B[K${text}`);
  lastLine = text ? 'progress' : 'nothing';
}

/** Writes another program's stderr to ours. Progress waits for it to finish its line. */
export function passOnStderr(chunk: Uint8Array, onWritten: () => void): void {
  showProgress('');
  lastLine = chunk.at(-1) === NEWLINE ? 'nothing' : 'text';
  process.stderr.write(chunk, onWritten);
}
