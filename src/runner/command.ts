import { quote } from '../util/words.ts';
import {
  crash,
  FLOOD,
  hang,
  lacking,
  type Mishap,
  OUTPUT_LIMIT,
  type Ran,
  timeLimit,
} from './ran.ts';
import type { Child, Scratch } from './scratch.ts';

export interface Command {
  readonly words: readonly string[];
  readonly cwd?: string;
  /** Each line of standard input. */
  readonly lines: readonly string[];
  /** Sends each line only after a prompt, for a program that loses what it has not yet asked for. */
  readonly isTyped?: boolean;
}

const ERRORS_KEPT = 4000;
/** How long a prompt must have stood before it is answered, in milliseconds. */
const TYPING_PAUSE = 25;
/** As after "Press Enter to quit", when there is nobody to press it. */
const OUT_OF_INPUT = /EOFError|NoSuchElementException/;

export function runCommand(scratch: Scratch, command: Command, seconds: number): Promise<Ran> {
  const child = scratch.start(command.words, command.cwd);
  const chunks: Buffer[] = [];
  let [size, errorSize, errors] = [0, 0, ''];

  return new Promise((resolve) => {
    const cancel = timeLimit(seconds, () => finish(hang(seconds)));
    function finish(mishap: Mishap | undefined): void {
      cancel();
      scratch.stop(child);
      for (const stream of [child.stdin, child.stdout, child.stderr]) stream.destroy();
      resolve({ output: Buffer.concat(chunks), mishap, errors: withoutFolder(errors) });
    }
    const withoutFolder = (text: string): string => text.replaceAll(`${scratch.folder}/`, '');

    child.stdout.on('data', (chunk: Buffer) => {
      chunks.push(chunk);
      size += chunk.length;
      if (size > OUTPUT_LIMIT) finish(FLOOD);
    });
    child.stderr.setEncoding('utf8').on('data', (text: string) => {
      errors = (errors + text).slice(-ERRORS_KEPT);
      errorSize += text.length;
      if (errorSize > OUTPUT_LIMIT) finish(FLOOD);
    });
    child.on('error', ({ code }: NodeJS.ErrnoException) =>
      finish(
        lacking(
          `${quote(withoutFolder(command.words[0] ?? ''))} could not be started (${code}). Install it, or check its path.`,
        ),
      ),
    );
    child.on('close', (status, signal) => {
      // A C program that returns nothing from main has any status, and no complaint.
      const hasCrashed = signal || (status && errors.trim() && !OUT_OF_INPUT.test(errors));
      const how = signal ? `It crashed with ${signal}` : `It ended with status ${status}`;
      finish(hasCrashed ? crash(how, withoutFolder(errors)) : undefined);
    });
    // A program may end without reading its input.
    child.stdin.on('error', () => undefined);
    if (command.isTyped) type(child, [...command.lines]);
    else child.stdin.end(command.lines.map((line) => `${line}\n`).join(''));
  });
}

function type({ stdin, stdout }: Child, lines: string[]): void {
  let pause: NodeJS.Timeout | undefined;
  stdout.on('data', () => {
    clearTimeout(pause);
    pause = setTimeout(() => {
      const line = lines.shift();
      if (line !== undefined) stdin[lines.length > 0 ? 'write' : 'end'](`${line}\n`);
    }, TYPING_PAUSE);
  });
}
