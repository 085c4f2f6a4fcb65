import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { setImmediate } from 'node:timers/promises';
import { HAS_GROUPS, kill, killGroup } from '../../shared/cli/kill.ts';
import { passOnStderr } from '../../shared/cli/output.ts';
import { processTree } from '../../shared/cli/processes.ts';
import { BODY_LIMIT } from '../../shared/http/body.ts';

const NEWLINE = 0x0a;
const NO_BYTES = Buffer.alloc(0);
/** How much of a bot's stderr is passed on between one line of input and the next. */
const STDERR_LIMIT = 2 ** 20;
/** How long after its exit a process's output may still arrive. */
const LAST_OUTPUT_MS = 250;

/** How a process ended, or why it never began. */
export type Ending =
  | { readonly status: number | null; readonly signal: string | null }
  | { readonly errorCode: string };

/** One running copy of a bot, to write lines to and read lines from. It knows nothing of Cheat. */
export class BotProcess {
  readonly #child: ChildProcessWithoutNullStreams;
  #unread: Buffer = NO_BYTES;
  #stderrBytes = 0;
  #ending: Ending | undefined;
  #isKilled = false;
  #onChange: (() => void) | undefined;

  constructor([program = '', ...args]: readonly string[], env: NodeJS.ProcessEnv) {
    const child = spawn(program, args, { env, detached: HAS_GROUPS, windowsHide: true });
    this.#child = child;
    child.stdout.on('data', (chunk: Buffer) => this.#receive(chunk));
    child.stderr.on('data', (chunk: Buffer) => this.#passOn(chunk));
    // A bot may close its input or exit at any time, which shows as silence or as its ending.
    child.stdin.on('error', () => undefined);
    child.on('error', ({ code = 'unknown' }: NodeJS.ErrnoException) =>
      this.#end({ errorCode: code }),
    );
    // Whatever it left running holds its output open, and may be out of the group's reach.
    child.on('exit', (status, signal) => {
      this.#killGroup();
      setTimeout(() => this.#end({ status, signal }), LAST_OUTPUT_MS).unref();
    });
    child.on('close', (status, signal) => this.#end({ status, signal }));
  }

  /** This is set only once its last output has had time to arrive. */
  get ending(): Ending | undefined {
    return this.#ending;
  }

  /** What it has written that `takeLine` has not taken, without white space at either end. */
  get unread(): string {
    return this.#unread.length === 0 ? '' : this.#unread.toString().trim();
  }

  /** True if it has written more than any move needs. No more is then received. */
  get isFlooding(): boolean {
    return this.#unread.length > BODY_LIMIT.bytes;
  }

  send(line: string): void {
    this.#stderrBytes = 0;
    this.#child.stdin.write(`${line}\n`);
  }

  /** Takes the next line that is not blank, if the whole of one has come. */
  takeLine(): Buffer | undefined {
    const start = this.#unread.findIndex((byte) => byte > 0x20);
    const end = start < 0 ? -1 : this.#unread.indexOf(NEWLINE, start);
    if (end < 0 || end > BODY_LIMIT.bytes) return undefined;
    const line = this.#unread.subarray(0, end);
    this.#unread = this.#unread.subarray(end + 1);
    return line;
  }

  /** Resolves with what `look` finds, or with undefined at a flood, the end or the time limit. */
  waitFor<T>(look: () => T | undefined, ms: number): Promise<T | undefined> {
    return new Promise((resolve) => {
      const check = (isLate = false): void => {
        if (this.#onChange !== check) return;
        const found = look();
        if (!found && !isLate && !this.#ending && !this.isFlooding) return;
        clearTimeout(timer);
        this.#onChange = undefined;
        resolve(found);
      };
      // Output may be waiting to be read if it is this process that was held up.
      const timer = setTimeout(() => setImmediate().then(() => check(true)), ms);
      this.#onChange = check;
      check();
    });
  }

  /** Closes its input, and gives it some time to end by itself, as it may have things to save. */
  async close(ms: number): Promise<void> {
    const family = this.#family();
    this.#child.stdin.end();
    await this.waitFor(() => undefined, ms);
    for (const pid of family) kill(pid);
    this.kill();
  }

  /** Ends it and all that it started, at once. */
  kill(): void {
    for (const pid of this.#family()) kill(pid);
    this.#killGroup();
    for (const stream of this.#child.stdio) stream?.destroy();
  }

  /** On Linux, this finds even the descendants that have left its process group. */
  #family(): number[] {
    const { pid } = this.#child;
    return pid && !this.#isKilled ? processTree()(pid).slice(1) : [];
  }

  /** Only once, because the id may later be another process's. */
  #killGroup(): void {
    if (this.#child.pid && !this.#isKilled) killGroup(this.#child.pid);
    this.#isKilled = true;
  }

  #receive(chunk: Buffer): void {
    this.#unread = this.#unread.length === 0 ? chunk : Buffer.concat([this.#unread, chunk]);
    if (this.isFlooding) this.#child.stdout.pause();
    this.#onChange?.();
  }

  #passOn(chunk: Buffer): void {
    if (this.#stderrBytes > STDERR_LIMIT) return;
    this.#stderrBytes += chunk.length;
    const { stderr } = this.#child;
    stderr.pause();
    passOnStderr(chunk, () => stderr.resume());
    if (this.#stderrBytes > STDERR_LIMIT) {
      console.error(
        '\nsame-deal: That is over 1 MiB of stderr for one move. The rest is left out.',
      );
    }
  }

  #end(ending: Ending): void {
    this.#ending ??= ending;
    this.#onChange?.();
  }
}
