import type { Phrase } from '../../colours/reading/phrases.ts';
import { shapesOf } from '../../colours/reading/phrases.ts';
import { ownScore } from '../../colours/reading/read.ts';
import type { Score } from '../../colours/score.ts';
import { at, tally } from '../../shared/lists.ts';
import { namedByPicks } from './claims.ts';
import { type SideNames, withNames } from './names.ts';
import type { GameWithWinners } from './winners.ts';

/** A game, with the phrases that give its totals and its verdict. */
export interface GameWithTotals extends GameWithWinners {
  /** The score that follows from the tricks as the program announced them. */
  readonly score: Score;
  readonly summary: readonly Phrase[];
  /** The phrases after the last trick that follow other tricks too, such as a running score. */
  readonly running: readonly Phrase[];
}

export const numbersIn = (phrases: readonly Phrase[]): number[] =>
  phrases.flatMap(({ terms }) => terms.flatMap(({ value }) => value ?? []));

/**
 * Finds each game's summary. That is the text after the last trick, without what comes with every
 * trick or card, plus any text before the first card that differs from game to game.
 */
export function summariesOf(games: readonly GameWithWinners[], names: SideNames): GameWithTotals[] {
  const usual = usualPhrasesOf(games);
  const openings = tally(
    games.flatMap(({ gaps }) => [...new Set(at(gaps, 0).map(({ text }) => text))]),
  );
  const named = ({ game }: GameWithWinners, phrases: readonly Phrase[]): Phrase[] =>
    phrases.map((phrase) => namedByPicks(withNames(phrase, names), game));

  const parts = games.map((game) => {
    const { gaps, tricks } = game;
    const end = tricks.at(-1)?.end ?? 1;
    const running: Phrase[] = [];
    const closing = gaps.slice(end).flatMap((gap, index) => {
      const { shapes, most } = usual[index === 0 && tricks.length > 0 ? 'trick' : 'card'];
      const seen = new Set<string>();
      // "House: 2" has the same shape as "House +1", so a shape counts as usual only once.
      const isUsual = ({ shape }: Phrase): boolean =>
        shapes.has(shape) && seen.size < most && seen.size < seen.add(shape).size;
      return gap.filter((phrase) => !(isUsual(phrase) && running.push(phrase)));
    });
    const top = at(gaps, 0).filter(
      ({ text, shape }) =>
        (openings.get(text) ?? 0) < games.length &&
        !usual.trick.shapes.has(shape) &&
        !/^[^#]*@[^#]*$/.test(shape),
    );
    return { game, summary: named(game, [...top, ...closing]), running };
  });
  // A running score stands for the totals only where no others are printed.
  const hasFinal =
    parts.filter(({ summary }) => numbersIn(summary).length > 1).length > games.length / 2;
  return parts.map(({ game, summary, running }) => {
    const whole = hasFinal
      ? summary
      : [...named(game, running.filter(({ shape }) => shape.includes('#')).slice(-2)), ...summary];
    return { ...game, score: ownScore(game.tricks, 'tricks'), summary: whole, running };
  });
}

/** The shapes that may come in a gap, and the most that come in one. */
interface UsualPhrases {
  readonly shapes: ReadonlySet<string>;
  readonly most: number;
}

/** The usual phrases after a trick and after any other card, learned before the last trick. */
function usualPhrasesOf(games: readonly GameWithWinners[]): Record<'trick' | 'card', UsualPhrases> {
  const usualAt = (isEnd: boolean): UsualPhrases => {
    const each = games.flatMap(({ gaps, tricks }) =>
      gaps
        .slice(1, tricks.at(-1)?.end ?? 0)
        .filter((_, index) => tricks.some(({ end }) => end === index + 1) === isEnd)
        .map(shapesOf),
    );
    return {
      shapes: new Set(each.flat()),
      most: each.reduce((most, { length }) => Math.max(most, length), 0),
    };
  };
  return { trick: usualAt(true), card: usualAt(false) };
}
