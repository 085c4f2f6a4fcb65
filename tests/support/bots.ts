import { mkdtempSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { blocksOf } from './docs.ts';
import { sameDeal } from './server.ts';
import { scratchFolder } from './storage.ts';

export const [STARTER] = blocksOf('docs/bots.md', 'python');

/**
 * The starter bot with lines of Python put in: `start` before its loop, `each` once it has read a
 * view, and `end` after its input has ended. Each process copies its input to a file of its own.
 */
export function pythonBot({ start = '', each = '', end = '' } = {}) {
  const indented = each.replace(/^/gm, '    ');
  return STARTER.replace(
    /^for line in sys.stdin:\n.*\n/m,
    (loop) =>
      `import os, subprocess, time
log = open(f"{os.getpid()}.log", "w")
${start}
${loop}    print(line, end="", file=log, flush=True)
${indented}
`,
  ).concat(end, '\n');
}

/** Gives a function that makes a new folder with a `bot.py`, in which to play matches. */
export function useBotFolders() {
  const root = scratchFolder();
  return (code = pythonBot()) => {
    const cwd = mkdtempSync(join(root, 'bot-'));
    writeFileSync(join(cwd, 'bot.py'), code);
    const logs = () => readdirSync(cwd).filter((name) => name.endsWith('.log'));
    return {
      cwd,
      /** The long time limit is for a busy machine. A test of silence gives its own. */
      match: (args, env) => {
        const timeout = args.includes('--timeout') ? [] : ['--timeout', '60'];
        return sameDeal(['match', '--run', 'python3 bot.py', ...timeout, ...args], { cwd, env });
      },
      /** The id of each process that made a log. */
      pids: () => logs().map((name) => Number.parseInt(name, 10)),
      /** For each process, the lines that it was sent. */
      lines: () => logs().map((name) => readFileSync(join(cwd, name), 'utf8').trim().split('\n')),
    };
  };
}
