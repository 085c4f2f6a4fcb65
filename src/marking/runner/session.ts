import type { ProgramTurn } from './driver/protocol.ts';
import type { Program } from './programs.ts';
import type { Sandbox } from './sandbox/sandbox.ts';
import type { Workspace } from './workspace.ts';

/** A running program, with each turn that it has taken so far. */
export class ProgramSession {
  readonly turns: ProgramTurn[] = [];
  readonly #sandbox: Sandbox;

  private constructor(sandbox: Sandbox) {
    this.#sandbox = sandbox;
  }

  static async start(
    { sandbox, seconds }: Workspace,
    { words, cwd }: Program,
    isTerminal: boolean,
  ): Promise<ProgramSession> {
    const session = new ProgramSession(sandbox);
    session.turns.push(await sandbox.ask({ type: 'start', words, cwd, seconds, isTerminal }));
    return session;
  }

  get last(): ProgramTurn {
    return this.turns.at(-1) as ProgramTurn;
  }

  get isWaiting(): boolean {
    return this.last.state === 'waiting';
  }

  /** Types each line, for as long as the program asks. */
  async type(lines: readonly (string | null)[]): Promise<void> {
    for (const line of lines) {
      if (this.isWaiting) this.turns.push(await this.#sandbox.ask({ type: 'answer', line }));
    }
  }

  async stop(): Promise<void> {
    if (this.isWaiting) await this.#sandbox.ask({ type: 'stop' });
  }
}
