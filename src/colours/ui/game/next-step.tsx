import type { VNode } from 'preact';
import type { Game } from '../../game.ts';
import { dealLink, labLink } from '../../links/pages.ts';
import type { PickMethod } from '../../match-up.ts';
import type { GameAnalysis } from '../../odds/analysis.ts';
import type { ChallengeContext } from './comparison.tsx';

type StepLink = readonly [label: string, href: string];

/** What to do after a game. The most useful link comes first. */
export interface NextSteps {
  readonly prompt: string;
  readonly links: readonly StepLink[];
}

/** How many links are shown as buttons. The rest are under "More ways to play". */
const LINKS_SHOWN = 2;

const METHOD_NOTES: Readonly<Record<PickMethod, string>> = {
  random: 'The computer picked at random.',
  best: 'The computer played the best reply.',
  named: 'The computer’s sequence was set.',
};

/** `method` is known only if the visitor dealt the game, because a permalink does not hold it. */
export function stepsAfter(
  game: Game,
  analysis: GameAnalysis,
  method: PickMethod | undefined,
): NextSteps {
  const { user, computer, scoring, seed } = game;
  const opponent = !method || method === 'named' ? computer : method;
  const why: StepLink = ['Why is it unfair?', labLink({ user, computer: 'best' })];
  const best: StepLink[] = analysis.isBestReply
    ? []
    : [[`Try ${user} against its best reply`, dealLink('/api/play', user, 'best', scoring)]];
  const rest: StepLink[] = [
    [seed ? 'Redeal' : 'Shuffle and redeal', dealLink('/api/play', user, computer, scoring)],
    [seed ? 'Play ten' : 'Shuffle and play ten', dealLink('/ten', user, opponent, scoring)],
    ['Open both sequences in the form', analysis.setUps.named],
  ];

  if (!method) {
    const links: StepLink[] = [['Play it yourself', analysis.freshStart], why, ...best, ...rest];
    return { prompt: 'It looks fair. Can you beat the computer?', links };
  }
  const again: StepLink = ['Play again', analysis.setUps[method]];
  return method === 'random' && best.length > 0
    ? { prompt: `${METHOD_NOTES.random} It can do better.`, links: [...best, again, why, ...rest] }
    : { prompt: METHOD_NOTES[method], links: [again, why, ...best, ...rest] };
}

export function stepsAfterChallenge({ invitation }: ChallengeContext, isOwn: boolean): NextSteps {
  return {
    prompt: `Both tries had the very same cards.${isOwn ? ' Copy the link to send both back.' : ''}`,
    links: [
      [isOwn ? 'Try other colours' : 'Try these cards yourself', invitation],
      ['Deal a new game', '/'],
    ],
  };
}

export function NextStep({ prompt, links }: NextSteps): VNode {
  return (
    <div class="next-step">
      <p class="source">{prompt}</p>
      {links.slice(0, LINKS_SHOWN).map(([label, href], place) => (
        <a key={label} class={place === 0 ? 'button primary' : 'button'} href={href} rel="nofollow">
          {label}
        </a>
      ))}
    </div>
  );
}

export function MoreSteps({ links }: NextSteps): VNode | null {
  if (links.length <= LINKS_SHOWN) return null;
  return (
    <details class="fold">
      <summary>More ways to play</summary>
      <div class="actions others">
        {links.slice(LINKS_SHOWN).map(([label, href]) => (
          <a key={label} class="button" href={href} rel="nofollow">
            {label}
          </a>
        ))}
      </div>
    </details>
  );
}
