import type { Game } from '../../colours/game.ts';
import { movedAfterCards, placedByNumber } from '../../colours/reading/headings.ts';
import { isVerb, type Phrase, shapesOf } from '../../colours/reading/phrases.ts';
import { at, sum, tally } from '../../shared/lists.ts';
import { endsOf } from '../faults.ts';
import { SLIP_SCANS } from '../slips.ts';
import type { Sample } from './checks.ts';
import { claimIn, isCount, isTrickWord } from './claims.ts';

// A "cue" is the shape of a phrase that a program prints where a trick ends, and nowhere else. Cues
// are learned only between the first card and the last, since much else is said outside them.

/** One output of a program, with the game that the rules give for its pack and picks. */
export interface SampleGame {
  readonly sample: Sample;
  readonly game: Game;
  readonly gaps: readonly Phrase[][];
}

export interface TrickCues {
  /** The games, with each announcement moved to the end of its trick. */
  readonly games: readonly SampleGame[];
  readonly shapes: ReadonlySet<string>;
}

export const innerGaps = ({ gaps }: SampleGame): readonly Phrase[][] => gaps.slice(1, -1);
const innerPhrases = (played: SampleGame): Phrase[] => innerGaps(played).flat();

/** Finds cues that stand wherever the rules end a trick, in every game. */
export function cuesByTheRules(games: readonly SampleGame[]): TrickCues | undefined {
  for (const laidOut of layoutsOf(games)) {
    const cues = cuesAt(laidOut, endsOf);
    if (cues) return cues;
  }
  return undefined;
}

/** Finds cues for a program that breaks the rules, by a known slip or else by its own totals. */
export function fallbackCues(all: readonly SampleGame[]): TrickCues | undefined {
  const layouts = [...layoutsOf(all)];
  for (const laidOut of layouts) {
    for (const { scan } of SLIP_SCANS) {
      const slipEnds = (game: Game): number[] => scan(game.deck, game);
      const cues = cuesAt(laidOut.slice(0, 8), slipEnds) && cuesAt(laidOut, slipEnds);
      if (cues) return cues;
    }
  }
  const [games = all] = layouts;
  const shapes = announcingShapes(games);
  const countOf = (played: SampleGame): number =>
    innerGaps(played).filter((gap) => gap.some(({ shape }) => shapes.has(shape))).length;
  const due = ({ game, gaps }: SampleGame): number =>
    endsOf(game).filter((end) => end < gaps.length - 1).length;
  // If every game has the right number of tricks, the program is probably right and we have misread
  // where they end. With no cues, the check reports a doubt.
  const isMisread = shapes.size === 0 || games.every((played) => countOf(played) === due(played));
  return isMisread ? undefined : { games, shapes };
}

function cuesAt(
  games: readonly SampleGame[],
  endsIn: (game: Game) => number[],
): TrickCues | undefined {
  const elsewhere = new Set<string>();
  const atEnds: Phrase[][] = [];
  for (const played of games) {
    const ends = new Set(endsIn(played.game));
    for (const [index, gap] of innerGaps(played).entries()) {
      if (ends.has(index + 1)) atEnds.push(gap);
      else for (const { shape } of gap) elsewhere.add(shape);
    }
  }
  const shapes = new Set(shapesOf(atEnds.flat()).filter((shape) => !elsewhere.has(shape)));
  const hasCue = (gap: readonly Phrase[]): boolean => gap.some(({ shape }) => shapes.has(shape));
  // Require the shapes to repeat. Phrases that are all different would pass the test by chance.
  const isRepeated = 2 * shapes.size <= atEnds.length;
  return atEnds.length > 0 && isRepeated && atEnds.every(hasCue) ? { games, shapes } : undefined;
}

/** Yields the games as printed, and with announcements moved after their cards, likelier first. */
function* layoutsOf(games: readonly SampleGame[]): Generator<readonly SampleGame[]> {
  const between = new Set(shapesOf(games.flatMap(innerPhrases)));
  if (![...between].some((shape) => /[\p{L}\p{Extended_Pictographic}]/u.test(shape))) {
    yield games.map((played) => ({ ...played, gaps: placedByNumber(played.gaps) }));
    return;
  }
  const isHeading = ({ shape }: Phrase): boolean => between.has(shape);
  const headings = games.flatMap(({ gaps }) => at(gaps, 0).slice(-3).filter(isHeading));
  const repeats = tally(shapesOf(headings));
  // What stands before the first card and differs from game to game is about the first trick.
  const announcesFirst = headings.some(
    (phrase) => (repeats.get(phrase.shape) ?? 0) < games.length || claimIn([phrase])?.hasVerb,
  );
  if (!announcesFirst) yield games;
  yield games.map((played) => ({
    ...played,
    gaps: movedAfterCards(played.sample.printout, played.gaps, isHeading),
  }));
  if (announcesFirst) yield games;
}

/** Shapes that say in known words that a side wins, or that come as often as a closing number says. */
function announcingShapes(games: readonly SampleGame[]): Set<string> {
  const counts = games.map((played) => tally(shapesOf(innerPhrases(played))));
  const numbers = games.map(
    ({ gaps }) => new Set(gaps.at(-1)?.flatMap(({ terms }) => terms.map(({ value }) => value))),
  );
  const isCounted = (shape: string): boolean => {
    const times = counts.map((each) => each.get(shape) ?? 0);
    const matches = (extra: number): boolean[] =>
      times.map((time, index) => at(numbers, index).has(time + extra));
    // A trick won on the last card has no gap of its own, so the closing number may be one more.
    const [exact, oneMore] = [matches(0), matches(1)];
    return (
      new Set(times).size > 2 &&
      exact.filter(Boolean).length > 0.6 * games.length &&
      exact.every((isExact, index) => isExact || oneMore[index])
    );
  };
  const isSaid = (phrase: Phrase): boolean =>
    !!claimIn([phrase]) &&
    phrase.terms.some((term) => isVerb(term) || isTrickWord(term)) &&
    !isCount(phrase.terms) &&
    sum(counts.map((each) => each.get(phrase.shape) ?? 0)) < 20 * games.length;
  const phrases = new Map(games.flatMap(innerPhrases).map((it) => [it.shape, it]));
  return new Set(
    [...phrases].filter(([shape, it]) => isSaid(it) || isCounted(shape)).map(([shape]) => shape),
  );
}
