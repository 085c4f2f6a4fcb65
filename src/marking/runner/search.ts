import { PACK } from '../../cards/card.ts';
import { deckFault } from '../../colours/reading/pack.ts';
import { phrasesOf } from '../../colours/reading/phrases.ts';
import { runsIn } from '../learning/colour-runs.ts';
import { judgePlay } from '../learning/play.ts';
import type { InputFormat } from './results.ts';
import {
  hasHung,
  isGame,
  MOST_HANGS,
  PICKS,
  type ProgramRun,
  playOnce,
  type RunQueue,
  type Trial,
} from './trial.ts';

// Tries each input format for a few games, and keeps the one that the program understood best.

/** Scores for how well a program understood its input. A fraction is added to break ties. */
const FITS = { none: 0, echo: 1, game: 2, oneSided: 3, understood: 4 };
const MOST_RUNS = 400;

export class FormatSearch {
  readonly queue: RunQueue;
  readonly #games: number;
  readonly #fits = new Map<Trial, number>();
  #runsLeft = MOST_RUNS;
  #hasRetried = false;

  constructor(queue: RunQueue, games: number) {
    this.queue = queue;
    this.#games = Math.min(games, PICKS.length);
  }

  /** Adds a run to a trial. The first hang is played again, because the machine may have been slow. */
  async playNext(trial: Trial): Promise<void> {
    const run = await playOnce(trial, this.queue);
    if (this.#hasRetried || !hasHung(run)) return void trial.runs.push(run);
    this.#hasRetried = true;
    return this.playNext(trial);
  }

  async attempt(format: InputFormat): Promise<Trial> {
    const trial: Trial = { format, runs: [] };
    while (trial.runs.length < this.#games && mayImprove(trial.runs)) await this.playNext(trial);
    this.#runsLeft -= trial.runs.length;
    this.#fits.set(trial, fitOf(trial.runs));
    return trial;
  }

  /** Starts the count of runs again, for another kind of attempt. */
  renew(): void {
    this.#runsLeft = MOST_RUNS / 2;
  }

  likeliestFirst(trials: Iterable<Trial>): Trial[] {
    const fit = (trial: Trial): number => this.#fits.get(trial) ?? 0;
    return [...trials].sort((a, b) => fit(b) - fit(a));
  }

  /** The trial with the highest score. It needs at least one attempt. */
  get best(): Trial {
    return this.likeliestFirst(this.#fits.keys())[0] as Trial;
  }

  get hasGame(): boolean {
    return this.#fit >= FITS.game;
  }

  /**
   * Whether the program understood its pick. A misread pick never matches, so one-sided games are
   * enough only if the program rejected some other input.
   */
  get isUnderstood(): boolean {
    const isChecked = this.#runs.some((run) => !isGame(run));
    return this.#fit >= (isChecked ? FITS.oneSided : FITS.understood);
  }

  get isOver(): boolean {
    return (
      this.#fit >= FITS.understood ||
      this.#runsLeft <= 0 ||
      this.#runs.filter(hasHung).length >= MOST_HANGS
    );
  }

  /** Whether every input that was tried ended in one and the same crash. */
  get hasOneCrash(): boolean {
    const endings = new Set(
      this.#runs.map(({ failure }) => (failure?.kind === 'crash' ? failure.message : '')),
    );
    return endings.size === 1 && !endings.has('');
  }

  get #fit(): number {
    return Math.max(0, ...this.#fits.values());
  }

  get #runs(): ProgramRun[] {
    return [...this.#fits.keys()].flatMap(({ runs }) => runs);
  }
}

/**
 * Whether to try another pick. After a run with no game, only if the pick may have been the cause.
 */
function mayImprove(runs: readonly ProgramRun[]): boolean {
  if (runs.some(isGame)) return runs.filter(hasHung).length < MOST_HANGS;
  return (
    runs.length === 0 || (runs.length === 1 && runs.every((run) => run.failure || isEchoed(run)))
  );
}

/** Whether it printed the pick that it was given. */
export function isEchoed({ printout, given }: ProgramRun): boolean {
  return runsIn(phrasesOf(printout, printout.vocabulary), { hasPrompts: false }).some(
    ({ colours }) => colours === given,
  );
}

function fitOf(runs: readonly ProgramRun[]): number {
  // Our answer to a question such as "Go on?" may have ended it early.
  const isCutOff = ({ input, printout }: ProgramRun): boolean =>
    input === 'more' && printout.cards.length < 0.75 * PACK.length;
  const games = runs.filter((run) => isGame(run) && !isCutOff(run));
  const share = games.length / runs.length / 2;
  if (games.length === 0) {
    const length = Math.max(
      ...runs.map(({ printout, failure }) => (failure ? 0 : printout.tokens.length)),
    );
    const crashed = runs.some(({ failure }) => failure) ? 0.4 : 0;
    return (runs.every(isEchoed) ? FITS.echo : FITS.none) + crashed + Math.min(length, 500) / 1000;
  }
  const whole = games.filter(({ printout }) => !deckFault(printout));
  const { obeys, trick } = whole.length > 0 ? judgePlay(whole).judgements : {};
  if (obeys?.failures?.length) return FITS.game + share;
  const [first] = trick?.failures ?? [];
  if (first?.slip === 'one-side') return FITS.oneSided + share;
  const isBorneOut = !!obeys && (!first || !!first.slip) && whole.length > runs.length / 2;
  return (isBorneOut || games.every(isEchoed) ? FITS.understood : FITS.game) + share;
}
