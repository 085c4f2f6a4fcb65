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

/** Replaces the line of progress on stderr, if that is a terminal. Empty text clears it. */
export function showProgress(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\u001B[K${text}`);
}
