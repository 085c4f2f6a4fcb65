import type { VNode } from 'preact';
import type { Game } from '../../../colours/game.ts';
import type { Picked } from '../../../colours/match-up.ts';
import type { Hindsight } from '../../../colours/odds/hindsight.ts';
import { justDealt } from '../own-games.ts';
import { dealLink, labLink } from '../wording.ts';
import type { Answered } from './comparison.tsx';

type Link = readonly [label: string, href: string];

/** A sentence, the one thing to do next, and what else there is. */
export interface Steps {
  readonly prompt: string;
  readonly next: Link;
  readonly others: readonly Link[];
}

const PICKED: Readonly<Record<Picked, string>> = {
  random: 'The computer picked at random.',
  best: 'The computer played the best reply.',
  named: 'The computer’s sequence was set.',
};

/** `picked` is known only to whoever dealt the game. A permalink does not hold it, and nothing here guesses. */
export function stepsAfter(game: Game, hindsight: Hindsight, picked: Picked | undefined): Steps {
  const { user, computer, scoring, seed } = game;
  const how = picked ?? 'named';
  const deal = (path: '/api/play' | '/ten', kind: Picked): string =>
    dealLink(path, user, kind === 'named' ? computer : kind, scoring) + justDealt(kind);
  const redeal = dealLink('/api/play', user, computer, scoring) + justDealt(how);
  const others: Link[] = [
    [seed === null ? 'Shuffle and redeal' : 'Redeal', redeal],
    [seed === null ? 'Shuffle and play ten' : 'Play ten', deal('/ten', how)],
    ['Why is it unfair?', labLink({ user, computer: 'best' })],
  ];
  const surprise: Link[] = hindsight.isBestReply
    ? []
    : [[`Try ${user} against its best reply`, deal('/api/play', 'best')]];

  if (!picked) {
    const next: Link = ['Play it yourself', hindsight.freshStart];
    return {
      prompt: 'It looks fair. Can you beat the computer?',
      next,
      others: [...surprise, ...others],
    };
  }
  const again: Link = ['Play again', hindsight.setUps[picked]];
  return picked === 'random' && surprise[0]
    ? {
        prompt: `${PICKED.random} It can do better.`,
        next: surprise[0],
        others: [again, ...others],
      }
    : { prompt: PICKED[picked], next: again, others };
}

export function stepsAfterChallenge({ invitation }: Answered, isOwn: boolean): Steps {
  return {
    prompt: 'Both tries had the very same cards.',
    next: [isOwn ? 'Try other colours' : 'Try these cards yourself', invitation],
    others: [['Deal a new game', '/']],
  };
}

export function NextStep({ prompt, next: [label, href], others }: Steps): VNode {
  return (
    <div class="next-step">
      <p class="source">{prompt}</p>
      <a class="button primary" href={href} rel="nofollow">
        {label}
      </a>
      <p class="others">
        {others.map(([label, href]) => (
          <a key={label} href={href} rel="nofollow">
            {label}
          </a>
        ))}
      </p>
    </div>
  );
}
