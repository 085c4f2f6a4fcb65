import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import type { Writable } from 'node:stream';
import { fileURLToPath } from 'node:url';
import * as v from 'valibot';
import { memoryOf, processTree } from '../../../shared/cli/processes.ts';
import { sum } from '../../../shared/lists.ts';
import type { DriverRequest, ProgramTurn } from '../driver/protocol.ts';
import { unavailable } from '../driver/protocol.ts';
import { MEMORY_LIMIT, MIB, PAUSE_ALLOWANCE, timeLimit } from '../limits.ts';
import type { Isolation } from './isolation.ts';

/** This file runs from build/cli, where the driver is one file beside it. */
export const DRIVER = fileURLToPath(new URL('driver.mjs', import.meta.url));

const Reply = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    state: v.picklist(['waiting', 'ended', 'hang', 'flood', 'unavailable']),
    output: v.string(),
    errors: v.exactOptional(v.string()),
    status: v.exactOptional(v.number()),
    cookies: v.exactOptional(v.array(v.string())),
  }),
);
/** How often the memory of a busy sandbox is added up, in milliseconds. */
const MEMORY_TICK = 100;
/** How many seconds the driver may take to answer, beyond the time that it allows a program. */
const GRACE = 20;

const treeOf = processTree();
const open = new Set<Sandbox>();

/** One submission's sandbox, seen from outside. It has one request under way at a time. */
export class Sandbox {
  /** The scratch folder's path inside the sandbox. */
  readonly folder: string;
  /** The port for PHP's server. It is 0, for any free one, unless sandboxes share a loopback. */
  readonly port: number;
  readonly #isolation: Isolation;
  readonly #driver: ChildProcessWithoutNullStreams;
  readonly #exited: Promise<unknown>;
  #reply: ((turn: ProgramTurn) => void) | undefined;
  #seconds = 0;
  #broken: ProgramTurn | undefined;

  constructor(isolation: Isolation, environmentIn: (folder: string) => NodeJS.ProcessEnv) {
    this.#isolation = isolation;
    this.folder = isolation.folder ?? realpathSync(mkdtempSync(join(tmpdir(), 'same-deal-')));
    this.port = process.platform === 'darwin' ? randomInt(20_000, 49_000) : 0;
    const driver = [process.execPath, DRIVER];
    const [command = '', ...args] = isolation.wrap(driver, this.folder, this.port);
    // Node's compiler would set aside as much memory as the whole cap.
    const env = { ...environmentIn(this.folder), NODE_OPTIONS: '--jitless' };
    const cwd = isolation.folder ? '/' : this.folder;
    const detached = process.platform !== 'win32';
    this.#driver = spawn(command, args, { env, cwd, detached, stdio: Array(4).fill('pipe') });
    (this.#driver.stdio[3] as Writable).on('error', () => undefined).end(isolation.filter);
    open.add(this);

    let errorText = '';
    this.#driver.stderr.on('data', (text) => {
      if (errorText.length < 1000) errorText += text;
    });
    this.#driver.stdin.on('error', () => undefined);
    this.#driver.on('error', ({ code }: NodeJS.ErrnoException) => {
      errorText = `${command} could not be started (${code})`;
    });
    this.#exited = new Promise((resolve) => this.#driver.on('close', resolve)).then(() => {
      const [cause] = /^(?!Warning).*\w.*/m.exec(errorText) ?? [];
      this.#break(cause ? `Its sandbox stopped: ${cause}.` : 'Its sandbox stopped.');
    });
    createInterface(this.#driver.stdout).on('line', (line) => {
      const { success, output } = v.safeParse(Reply, line);
      if (success) this.#reply?.(output);
      else this.#break('It interfered with its sandbox, and was stopped.');
    });
  }

  /** Why the sandbox can run nothing more, once it cannot. */
  get stopReason(): string | undefined {
    return this.#broken?.errors;
  }

  ask(request: DriverRequest): Promise<ProgramTurn> {
    if (this.#broken) return Promise.resolve(this.#broken);
    if ('seconds' in request) this.#seconds = request.seconds;
    const meter = setInterval(() => this.#checkMemory(), MEMORY_TICK);
    const cancel = timeLimit(PAUSE_ALLOWANCE * this.#seconds + GRACE, () =>
      this.#break('Its sandbox stopped answering.'),
    );
    this.#driver.stdin.write(`${JSON.stringify(request)}\n`);
    return new Promise<ProgramTurn>((resolve) => {
      this.#reply = resolve;
    }).finally(() => {
      clearInterval(meter);
      cancel();
    });
  }

  write(path: string, content: Uint8Array | string): Promise<ProgramTurn> {
    return this.ask({ type: 'write', path, base64: Buffer.from(content).toString('base64') });
  }

  async close(): Promise<void> {
    this.#stop();
    await this.#exited;
    this.#removeFolder();
    open.delete(this);
  }

  /** Stops every sandbox without waiting, for when this process is about to exit. */
  static abandonAll(): void {
    for (const sandbox of open) {
      sandbox.#stop();
      sandbox.#removeFolder();
    }
  }

  /** The system caps each process. This catches a program that spreads itself over many. */
  #checkMemory(): void {
    const { pid } = this.#driver;
    if (pid && sum(treeOf(pid).map(memoryOf)) > MEMORY_LIMIT)
      this.#break(`It took over ${MEMORY_LIMIT / MIB} MiB of memory, and was stopped.`);
  }

  #break(errors: string): void {
    this.#broken ??= unavailable(errors);
    this.#reply?.(this.#broken);
    this.#stop();
  }

  /**
   * Killing Bubblewrap ends all inside it. Elsewhere the driver ends its program when input closes.
   */
  #stop(): void {
    this.#driver.stdin.destroy();
    if (this.#isolation.folder) this.#driver.kill('SIGKILL');
  }

  #removeFolder(): void {
    try {
      if (!this.#isolation.folder)
        rmSync(this.folder, { recursive: true, force: true, maxRetries: 3 });
    } catch {
      // A program may make its folder undeletable, which must not stop the rest being marked.
    }
  }
}
