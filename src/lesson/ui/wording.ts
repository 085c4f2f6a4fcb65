import type { Card } from '../../cards/card.ts';
import type { Game } from '../../colours/game.ts';
import { type Colour, colourOf } from '../../colours/sequence.ts';
import type { Commentary } from '../../colours/ui/game/commentary.ts';
import { at } from '../../shared/lists.ts';
import type { Problem } from '../../shared/ui/problem.tsx';
import { MOST_IN_A_ROUND, MOST_PUPILS, REVEAL_STEPS, type Slide } from '../lesson.ts';
import type { Outcomes } from '../schemas.ts';
import type { LessonWords, MessageKey } from './languages/words.ts';

/** The names are worded so that none gives away the next slide. */
export function nameSlide(words: LessonWords, { stage, step }: Slide): string {
  return words.say(`slide.${stage === 'reveal' ? at(REVEAL_STEPS, step) : stage}`);
}

export function namePick(words: LessonWords, colours: string): string {
  return ([...colours] as Colour[]).map((colour) => words.say(`game.${colour}`)).join(' ');
}

/** Names a card by its colour alone, which is all that matters in a lesson. */
export function cardNamer(words: LessonWords): (card: Card) => string {
  return (card) => namePick(words, colourOf(card));
}

export function formatOutcomes(words: LessonWords, { user, draw, computer }: Outcomes): string {
  return words.say('game.totals', {
    user: words.say('game.total.user', { count: user }),
    draw: words.say('game.total.draw', { count: draw }),
    computer: words.say('game.total.computer', { count: computer }),
  });
}

/** Gives `3–8`, with the pupil's score first. */
export function formatScore(words: LessonWords, { score }: Game): string {
  return `${words.number(score.user)}–${words.number(score.computer)}`;
}

export function translatedCommentary(words: LessonWords, game: Game): Commentary {
  const [verdict, score] = [words.say(`game.verdict.${game.outcome}`), formatScore(words, game)];
  return {
    names: { user: words.say('game.user'), computer: words.say('game.computer') },
    verdict,
    score,
    nameCard: cardNamer(words),
    namePick: (pick) => namePick(words, pick),
    points: (count) => words.say(`game.count.${game.scoring}`, { count }),
    caption: ({ pile, winner }) =>
      words.say(winner ? `game.pile.${winner}` : 'game.count.cards', { count: pile.length }),
    announce: (_, isOver) => (isOver ? `${verdict} ${score}` : ''),
  };
}

/** Looks up the problem's code, or else its status. The page's own problems come translated. */
export function translateProblem(words: LessonWords, problem: Problem): Problem {
  const { code, status, canRetry } = problem;
  if (!code && !canRetry) return problem;
  const own = `problem.${code ?? status ?? 'unreachable'}`;
  const fallback = canRetry ? 'problem.trouble' : 'problem.stale';
  const key = own in words.language.messages ? (own as MessageKey) : fallback;
  return { ...problem, message: words.say(key, { pupils: MOST_PUPILS, games: MOST_IN_A_ROUND }) };
}
