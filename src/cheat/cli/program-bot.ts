import { AppError } from '../../shared/app-error.ts';
import { bodyEntries, decodeEntries } from '../../shared/http/entries.ts';
import { plural, quote, shorten, visible } from '../../shared/words.ts';
import { readBotMove } from '../api/match-requests.ts';
import type { Move } from '../dealer.ts';
import type { BotView } from '../match/bot-view.ts';
import type { Bot, Moment } from '../match/match.ts';
import { BotProcess, type Ending } from './bot-process.ts';
import { ViewWriter } from './view-writer.ts';

/** How long to wait for a line or an exit that should not come, if one is suspected and if not. */
const GRACE_MS = { suspected: 1000, routine: 100 };
const MOST_SHOWN = 200;
const PLAIN_PASS = /^\{"type": ?"pass"\}$/;

const ONE_LINE = 'Print one line for each view whose "awaiting" is set, and the rest to stderr.';

/** A bot broke the protocol or a rule. The message is for its author. */
export class BotFault extends Error {
  readonly moment: Moment;

  constructor(moment: Moment, ...lines: string[]) {
    super(lines.join('\n'));
    this.moment = moment;
  }
}

interface Seated {
  readonly process: BotProcess;
  readonly lines: ViewWriter;
  /** Of the last view that it was sent, which is the one to blame for whatever it does next. */
  moment: Moment;
}

/** A bot that is a program, and speaks JSON Lines. It has a process for each seat. */
export class ProgramBot implements Bot {
  readonly #words: readonly string[];
  readonly #seconds: number;
  readonly #bySeat = new Map<number, Seated>();

  constructor(words: readonly string[], seconds: number) {
    this.#words = words;
    this.#seconds = seconds;
  }

  async move<T>(view: BotView, moment: Moment, make: (move: Move) => T): Promise<T> {
    const isFirst = !this.#bySeat.has(moment.seat);
    const process = this.#send(view, moment);
    const line = await process.waitFor(() => process.takeLine(), 1000 * this.#seconds);
    if (!line) throw new BotFault(moment, ...this.#whyNoLine(process, isFirst));
    try {
      return make(readLine(line, view.step));
    } catch (error) {
      if (!(error instanceof AppError)) throw error;
      throw new BotFault(moment, ...(await whyRefused(process, line, error, view)));
    }
  }

  finish(view: BotView, moment: Moment): void {
    this.#send(view, moment);
  }

  /** Sees how each process took its last view, and then lets it end. */
  async close(isSuspect: boolean): Promise<void> {
    const grace = isSuspect ? GRACE_MS.suspected : GRACE_MS.routine;
    const all = [...this.#bySeat.values()];
    await Promise.all(all.map(({ process }) => process.waitFor(() => process.unread, grace)));
    for (const seated of all) this.#checkIdle(seated);
    await Promise.all(all.map(({ process }) => process.close(1000 * this.#seconds)));
  }

  kill(): void {
    for (const { process } of this.#bySeat.values()) process.kill();
  }

  #send(view: BotView, moment: Moment): BotProcess {
    const seated = this.#bySeat.get(moment.seat) ?? this.#start(moment);
    this.#bySeat.set(moment.seat, seated);
    this.#checkIdle(seated);
    seated.moment = moment;
    seated.process.send(seated.lines.write(view));
    return seated.process;
  }

  #start(moment: Moment): Seated {
    // npm and sudo put the command line, and so a chosen seed, in the environment.
    const kept = Object.entries(process.env).filter(([, value]) => !value?.includes('--seed'));
    // Python would otherwise order its sets anew in each run, and one seed give different matches.
    const env = { PYTHONHASHSEED: '0', ...Object.fromEntries(kept) };
    try {
      return { process: new BotProcess(this.#words, env), lines: new ViewWriter(), moment };
    } catch (error) {
      // Node throws some failures to start, and reports the usual ones later.
      const { code: errorCode = 'unknown' } = error as NodeJS.ErrnoException;
      throw new BotFault(moment, ...this.#whyEnded({ errorCode }));
    }
  }

  /** Between views, a process must stay silent and stay alive. */
  #checkIdle({ process, moment }: Seated): void {
    const { unread, ending, isFlooding } = process;
    if (unread || isFlooding) {
      throw new BotFault(moment, 'It printed when no move was wanted.', sent(unread), ONE_LINE);
    }
    if (ending) throw new BotFault(moment, ...this.#whyEnded(ending));
  }

  #whyNoLine({ unread, ending, isFlooding }: BotProcess, isFirst: boolean): string[] {
    if (isFlooding) return ['It printed over 16 KiB with no move in it.', sent(unread), ONE_LINE];
    if (ending) return [...this.#whyEnded(ending), ...(unread ? [sent(unread)] : [])];
    const time = plural(this.#seconds, 'second');
    if (unread) {
      return [`It did not finish its line in ${time}.`, sent(unread), 'End it with a line break.'];
    }
    return [
      `It sent nothing for ${time}${isFirst ? ', counting the time that it took to start' : ''}.`,
      'Read one line at a time, and flush after each move, as with print(…, flush=True) in Python.',
      'If it needs longer, raise --timeout.',
    ];
  }

  #whyEnded(ending: Ending): string[] {
    if ('errorCode' in ending) {
      const advice =
        ending.errorCode === 'EACCES'
          ? 'Make it executable, or name its interpreter, as in "python3 bot.py".'
          : 'Install it or check its path. For a program in this folder, write "./NAME".';
      return [`${quote(this.#words[0])} could not be started (${ending.errorCode}).`, advice];
    }
    if (ending.signal) return [`It was ended by ${ending.signal}.`];
    if (ending.status !== 0)
      return [`It exited with status ${ending.status}. Any stderr is above.`];
    return ['It exited. One process plays many games, so keep reading until the input ends.'];
  }
}

/** Reads a line as the API reads a body. Most lines are a plain pass, which needs no such work. */
function readLine(line: Buffer, step: number): Move {
  if (PLAIN_PASS.test(line.toString())) return { type: 'pass' };
  return readBotMove(decodeEntries(bodyEntries(line, 'application/json')), step);
}

async function whyRefused(
  process: BotProcess,
  line: Buffer,
  error: AppError,
  { awaiting }: BotView,
): Promise<string[]> {
  const shown = sent(line.toString().trim());
  if (error.code === 'unreadable-body') {
    const example = awaiting === 'play' ? '"play","rank":"7","cards":["7H"]' : '"pass"';
    return [`A move is one line of JSON, such as {"type":${example}}.`, shown, ONE_LINE];
  }
  // If a second answer to the last view was taken for this one, the real answer is on its way.
  const next = await process.waitFor(() => process.unread, GRACE_MS.suspected);
  if (!next) return [error.message, shown];
  return [error.message, shown, `And then: ${excerpt(next)}`, ONE_LINE];
}

function sent(text: string): string {
  return `It sent: ${excerpt(text) || 'only white space'}`;
}

function excerpt(text: string): string {
  return visible(shorten(text.split(/\r?\n/, 1).join(''), MOST_SHOWN));
}
