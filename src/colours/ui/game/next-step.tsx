import type { VNode } from 'preact';
import type { Game } from '../../game.ts';
import type { Picked } from '../../match-up.ts';
import type { Hindsight } from '../../odds/hindsight.ts';
import { dealLink, labLink } from '../wording.ts';
import type { Answered } from './comparison.tsx';

type Link = readonly [label: string, href: string];

/** A sentence, and what there is to do next, the likeliest first. */
export interface Steps {
  readonly prompt: string;
  readonly links: readonly Link[];
}

/** The rest are folded away. */
const SHOWN = 2;

const PICKED: Readonly<Record<Picked, string>> = {
  random: 'The computer picked at random.',
  best: 'The computer played the best reply.',
  named: 'The computer’s sequence was set.',
};

/** `picked` is known only to whoever dealt the game. A permalink does not hold it, and nothing here guesses. */
export function stepsAfter(game: Game, hindsight: Hindsight, picked: Picked | undefined): Steps {
  const { user, computer, scoring, seed } = game;
  const opponent = !picked || picked === 'named' ? computer : picked;
  const why: Link = ['Why is it unfair?', labLink({ user, computer: 'best' })];
  const best: Link[] = hindsight.isBestReply
    ? []
    : [[`Try ${user} against its best reply`, dealLink('/api/play', user, 'best', scoring)]];
  const rest: Link[] = [
    [seed ? 'Redeal' : 'Shuffle and redeal', dealLink('/api/play', user, computer, scoring)],
    [seed ? 'Play ten' : 'Shuffle and play ten', dealLink('/ten', user, opponent, scoring)],
    ['Open both sequences in the form', hindsight.setUps.named],
  ];

  if (!picked) {
    const links: Link[] = [['Play it yourself', hindsight.freshStart], why, ...best, ...rest];
    return { prompt: 'It looks fair. Can you beat the computer?', links };
  }
  const again: Link = ['Play again', hindsight.setUps[picked]];
  return picked === 'random' && best.length > 0
    ? { prompt: `${PICKED.random} It can do better.`, links: [...best, again, why, ...rest] }
    : { prompt: PICKED[picked], links: [again, why, ...best, ...rest] };
}

export function stepsAfterChallenge({ invitation }: Answered, isOwn: boolean): Steps {
  return {
    prompt: `Both tries had the very same cards.${isOwn ? ' Copy the link to send both back.' : ''}`,
    links: [
      [isOwn ? 'Try other colours' : 'Try these cards yourself', invitation],
      ['Deal a new game', '/'],
    ],
  };
}

export function NextStep({ prompt, links }: Steps): VNode {
  return (
    <div class="next-step">
      <p class="source">{prompt}</p>
      {links.slice(0, SHOWN).map(([label, href], place) => (
        <a key={label} class={place === 0 ? 'button primary' : 'button'} href={href} rel="nofollow">
          {label}
        </a>
      ))}
    </div>
  );
}

export function MoreSteps({ links }: Steps): VNode | null {
  if (links.length <= SHOWN) return null;
  return (
    <details class="fold">
      <summary>More ways to play</summary>
      <div class="actions others">
        {links.slice(SHOWN).map(([label, href]) => (
          <a key={label} class="button" href={href} rel="nofollow">
            {label}
          </a>
        ))}
      </div>
    </details>
  );
}
