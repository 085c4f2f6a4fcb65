import { split } from 'shlex';
import { BadInput } from '../bad-input.ts';
import { quote } from '../words.ts';

// `--run` and `--timeout`, for the commands that run somebody's program.

/** Splits a command into words, by a shell's quotes but with none of its other features. */
export function splitCommand(text: string): string[] {
  let words: string[];
  try {
    // Backslashes are hidden from the splitter, so that Windows paths survive. One before a space
    // or a quote is still an escape.
    words = split(text.replace(/\\(?![\s"'])/g, '\0')).map((word) => word.replaceAll('\0', '\\'));
  } catch {
    throw new BadInput(`The command ${quote(text)} has a quote that is not closed.`);
  }
  const operator = words.find((word) => /^(\|\|?|&&|;|[<>]+)$/.test(word));
  if (operator)
    throw new BadInput(
      `--run uses no shell, so ${quote(operator)} would mean nothing. Put the steps in a script, and run that.`,
    );
  return words;
}

export function parseSeconds(text: string): number {
  const seconds = Number(text.trim().replace(/s$/, ''));
  if (seconds >= 0.1 && seconds <= 600) return seconds;
  throw new BadInput(`${quote(text)} is not a time limit. Give seconds, from 0.1 to 600.`);
}
