import type { ChildProcess } from 'node:child_process';
import { constants } from 'node:os';
import { setImmediate, setTimeout as sleep } from 'node:timers/promises';
import { join as joinWords } from 'shlex';
import { OUTPUT_LIMIT, PAUSE_ALLOWANCE, timeLimit } from '../limits.ts';
import { isCurrent, startChild, stopChildren } from './children.ts';
import type { LaunchOptions, ProgramTurn } from './protocol.ts';
import { canSeeWaits, waitOf } from './waiting.ts';

const ERRORS_KEPT = 4000;
/** Milliseconds between checks for a wait. They are costly, so they slow down during silence. */
const LOOKS = { first: 1, slowest: 16 };
/** Where waits cannot be seen, a program that is silent for this long is taken to be waiting. */
const SILENCE = 300;
const END_OF_INPUT_KEY = '\x04';

/** One run of a program, which reports each time that it wants input or ends. */
export class RunningProgram {
  readonly #launch: LaunchOptions;
  readonly #child: ChildProcess;
  readonly #cancelAllowance: () => void;
  #cancelLimit = (): void => undefined;
  #look: NodeJS.Timeout | undefined;
  #report: ((turn: ProgramTurn) => void) | undefined;
  #ending: Pick<ProgramTurn, 'state' | 'status'> | undefined;
  #answeredWait: string | undefined;
  #output = '';
  #errors = '';
  #size = 0;

  constructor(launch: LaunchOptions) {
    this.#launch = launch;
    const { words, cwd, seconds, isTerminal } = launch;
    const child = isTerminal
      ? startChild(onTerminal(words), cwd, ['pipe', 'pipe', 'ignore', 'pipe'])
      : startChild(words, cwd, 'pipe');
    this.#child = child;
    this.#cancelAllowance = timeLimit(PAUSE_ALLOWANCE * seconds, () =>
      this.#end({ state: 'hang' }),
    );
    child.stdout?.on('data', (chunk: Buffer) => {
      this.#output += chunk.toString('latin1');
      this.#received(chunk);
    });
    child.stdio[isTerminal ? 3 : 2]?.on('data', (chunk: Buffer) => {
      this.#errors = (this.#errors + chunk).slice(-ERRORS_KEPT);
      this.#received(chunk);
    });
    // A program may end without reading its input.
    child.stdin?.on('error', () => undefined);
    child.on('error', ({ code }: NodeJS.ErrnoException) => {
      this.#errors = `"${isTerminal ? 'script' : words[0]}" could not be started (${code}). Install it, or check its path.`;
      this.#end({ state: 'unavailable' });
    });
    // Whatever it left running would hold its output open.
    child.on('exit', () => isCurrent(child) && stopChildren());
    child.on('close', (status, signal) =>
      this.#end({
        state: 'ended',
        status: signal ? 128 + constants.signals[signal] : (status ?? 0),
      }),
    );
  }

  nextTurn(): Promise<ProgramTurn> {
    return new Promise((resolve) => {
      this.#report = resolve;
      if (this.#ending) this.#finishTurn(this.#ending);
      else this.#watch();
    });
  }

  answer(line: string | null): Promise<ProgramTurn> {
    const { stdin } = this.#child;
    if (line !== null) stdin?.write(`${line}\n`);
    else if (this.#launch.isTerminal) stdin?.write(END_OF_INPUT_KEY);
    else stdin?.end();
    return this.nextTurn();
  }

  stop(): void {
    this.#end({ state: 'ended' });
  }

  #received({ length }: Buffer): void {
    this.#size += length;
    if (this.#size > OUTPUT_LIMIT) this.#end({ state: 'flood' });
    else if (this.#report) this.#watch();
  }

  /** Restarts the time limit, and the checks for whether the program is waiting. */
  #watch(): void {
    this.#cancelLimit();
    this.#cancelLimit = timeLimit(this.#launch.seconds, () => this.#end({ state: 'hang' }));
    this.#lookAfter(canSeeWaits ? LOOKS.first : SILENCE);
  }

  #lookAfter(pause: number): void {
    clearTimeout(this.#look);
    const look = setTimeout(async () => {
      const { isTerminal = false } = this.#launch;
      const wait = canSeeWaits ? waitOf(this.#child.pid ?? 0, isTerminal) : `${performance.now()}`;
      if (!wait || wait === this.#answeredWait)
        return this.#lookAfter(Math.min(2 * pause, LOOKS.slowest));
      // Its prompt may still be in transit, for longer on a terminal. New output restarts the
      // check.
      await (isTerminal ? sleep(5) : setImmediate());
      if (this.#look !== look) return;
      this.#answeredWait = wait;
      this.#finishTurn({ state: 'waiting' });
    }, pause);
    this.#look = look;
  }

  #end(ending: Pick<ProgramTurn, 'state' | 'status'>): void {
    if (this.#ending) return;
    this.#ending = ending;
    this.#cancelAllowance();
    if (isCurrent(this.#child)) stopChildren();
    for (const stream of this.#child.stdio) stream?.destroy();
    this.#finishTurn(ending);
  }

  #finishTurn(ending: Pick<ProgramTurn, 'state' | 'status'>): void {
    this.#cancelLimit();
    clearTimeout(this.#look);
    if (!this.#report) return;
    this.#report({ ...ending, output: this.#output, errors: this.#errors });
    this.#report = undefined;
    this.#output = '';
  }
}

/** Runs a command on a pseudo-terminal, with its errors kept apart on descriptor 3. */
function onTerminal(words: readonly string[]): string[] {
  const command = `stty -echo cols 200 rows 200; TERM=xterm exec ${joinWords([...words])} 2>&3`;
  return process.platform === 'darwin'
    ? ['script', '-q', '/dev/null', 'sh', '-c', command]
    : ['script', '--quiet', '--return', '--command', command, '/dev/null'];
}
