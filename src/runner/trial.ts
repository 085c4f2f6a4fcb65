import { setTimeout as sleep } from 'node:timers/promises';
import type { Sample } from '../colours/learning/checks.ts';
import { judgePlay } from '../colours/learning/play.ts';
import { byPack, CLOCK_TICK, isStuck } from '../colours/learning/shuffle.ts';
import { decodeFile } from '../colours/reading/decode.ts';
import { deckFault, hasCards } from '../colours/reading/pack.ts';
import { scriptOf } from '../colours/reading/script.ts';
import { parseSequence, type Sequence } from '../colours/sequence.ts';
import { unlessBad } from '../util/bad-input.ts';
import { at } from '../util/lists.ts';
import type { Mishap, Way } from './ran.ts';

// Plays a program many times: first a little in each way, to find the one that it takes.

/** The first two differ in every place, so a program that fails both is seldom failing the pick. */
export const PICKS = 'RBR BRB RRB BBB RRR BBR RBB BRR'.split(' ').map(parseSequence);
const MOST_HANGS = 3;

export interface Run extends Sample {
  readonly given: Sequence;
  readonly mishap: Mishap | undefined;
  readonly errors: string;
}

export interface Trial {
  readonly way: Way;
  readonly runs: Run[];
}

/** Lets one run at a time have a core, and counts it. */
export type Queue = <T>(run: () => Promise<T>) => Promise<T>;

const hasHung = ({ mishap }: Run): boolean => mishap?.kind === 'hang';
const isGame = ({ mishap, script }: Run): boolean => !mishap && hasCards(script);
/**
 * An output with more than 52 words may be a game whose cards are spelled in a way that we do not
 * know.
 */
const mayBeGame = (run: Run): boolean =>
  isGame(run) || (!run.mishap && run.script.tokens.length > 52);

async function playNext({ way, runs }: Trial, queue: Queue): Promise<void> {
  const given = at(PICKS, runs.length % PICKS.length);
  const {
    output,
    mishap,
    errors = '',
    time,
  } = await queue(async () => {
    const start = performance.now();
    return { ...(await way.play(given)), time: [start, performance.now()] as const };
  });
  // The start of a flood is enough to show.
  const text = unlessBad(() => decodeFile(mishap ? output.subarray(0, 8192) : output)) ?? '';
  runs.push({ script: scriptOf(text), given, time, mishap, errors });
}

/** The way that works best. If none gives a game, the one that got furthest. */
export async function chooseWay(
  ways: readonly Way[],
  games: number,
  queue: Queue,
): Promise<Trial | undefined> {
  let best: { trial: Trial; fit: number } | undefined;
  let hangs = 0;
  for (const way of ways) {
    const trial: Trial = { way, runs: [] };
    const { runs } = trial;
    const isHopeless = (): boolean =>
      runs.some(hasHung) || (runs.length > 1 && !runs.some(mayBeGame));
    while (runs.length < Math.min(games, PICKS.length) && !isHopeless())
      await playNext(trial, queue);
    const fit = ways.length > 1 ? fitOf(runs) : HEARD;
    if (!best || fit > best.fit) best = { trial, fit };
    hangs += Number(runs.some(hasHung));
    if (fit >= HEARD || hangs === MOST_HANGS) break;
  }
  return best?.trial;
}

const HEARD = 4;

/** How well a few runs show that the pick was understood. A program may play on with one that was not. */
function fitOf(runs: readonly Run[]): number {
  const games = runs.filter(isGame);
  if (games.length === 0) return runs.some(mayBeGame) ? 0.5 : runs.some(hasHung) ? 0 : 0.1;
  const whole = games.filter(({ script }) => !deckFault(script));
  const { obeys, trick, picks } = whole.length > 0 ? judgePlay(whole).judgements : {};
  const share = games.length / runs.length;
  if (!obeys || !trick) return share + Number(!picks?.doubt) / 10;
  const [first] = trick.failures ?? [];
  // Only the computer takes tricks when the user's pick was stored in a form that never matches.
  if (first?.slip === 'one-side') return 1 + share;
  const played = whole.map(
    (run) => obeys.failures?.find(({ sample }) => sample === run)?.played ?? run.given,
  );
  // If each pick given leads to a different pick played, the program is reading its input, though
  // it may be misreading it.
  const heard = new Set(played).size / whole.length;
  return heard === 1 && (!first || first.slip) ? HEARD - 1 + share : 1.5 + share + heard / 2;
}

/** Plays on until there are so many runs, unless more could show nothing new. */
export async function playUpTo(trial: Trial, games: number, queue: Queue): Promise<void> {
  const { runs } = trial;
  const keepsFailing = (): boolean =>
    runs.filter(hasHung).length >= (runs.some(isGame) ? MOST_HANGS : 1) ||
    runs.filter(isGame).length < runs.length / 4;
  let waits = 0;
  while (!keepsFailing()) {
    const packs = byPack(runs.filter(isGame));
    const repeats = packs.some(({ length }) => length > 1);
    // When a pack repeats, wait for the clock and play on, up to twice. A program seeded from the
    // clock then deals a new pack, and one with a fixed seed does not.
    if (packs.some(isStuck) || (runs.length >= games && !(repeats && waits < 2))) return;
    // A timer may fire a little early.
    if (repeats) await sleep(CLOCK_TICK + 10);
    waits += Number(repeats);
    do await playNext(trial, queue);
    while (runs.length % PICKS.length > 0 && runs.length < games && !keepsFailing());
  }
}

/** The runs that gave no game, each with the reason. */
export function failedRuns({ runs }: Trial): (Run & { mishap: Mishap })[] {
  const textOf = ({ script }: Run): string => script.rows.join('\n');
  const isUnread = (run: Run): boolean =>
    mayBeGame(run) &&
    !runs.some((other) => isGame(other) || (other !== run && textOf(other) === textOf(run)));
  return runs.flatMap((run) => {
    if (isGame(run) || isUnread(run)) return [];
    const said = textOf(run).trim() ? 'It printed no game.' : 'It printed nothing.';
    return { ...run, mishap: run.mishap ?? { kind: 'crash', message: said } };
  });
}
