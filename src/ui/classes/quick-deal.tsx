import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { countOutcomes } from '../../classes/outcomes.ts';
import type { Game } from '../../colours/game.ts';
import type { Scoring } from '../../colours/match-up.ts';
import { momentAt } from '../../colours/moment.ts';
import { Chips } from '../colours/chips.tsx';
import { Stage } from '../colours/game/stage.tsx';
import { ownResult } from '../colours/wording.ts';
import { prefersStillness } from '../site/browser.ts';
import { tellOutcomes } from './wording.ts';

const CARD_MS = 105;
const TRICK_MS = 350;

interface Props {
  readonly games: readonly Game[];
  readonly scoring: Scoring;
  readonly onOver: () => void;
}

/** The felt of a pupil's page: the rules, one game at speed, or ten results. */
export function QuickDeal({ games, scoring, onOver }: Props): VNode {
  const [first] = games;
  const length = first && games.length === 1 ? first.deck.length : 0;
  const [position, setPosition] = useState(prefersStillness() ? length : 0);

  useEffect(() => {
    if (!first) return undefined;
    if (position === length) return onOver();
    const timer = setTimeout(
      () => setPosition(position + 1),
      momentAt(first, position).winner ? TRICK_MS : CARD_MS,
    );
    return () => clearTimeout(timer);
  }, [position]);

  if (!first) {
    return (
      <div class="felt example">
        <p>
          Cards are turned until the last three match your pick or the computer’s. That side takes
          the trick, and most {scoring} wins.
        </p>
      </div>
    );
  }
  if (length > 0) {
    return (
      <div data-speed="4">
        <Stage game={first} playback={{ position, length, playing: true, started: true }} />
      </div>
    );
  }
  return (
    <div class="felt example ten-results">
      <p>
        You <Chips sequence={first.user} /> Computer <Chips sequence={first.computer} />
      </p>
      <ul>
        {games.map((game) => (
          <li key={game.seed} class={game.outcome}>
            {ownResult(game)}
          </li>
        ))}
      </ul>
      <p role="status">{tellOutcomes(countOutcomes(games))}</p>
    </div>
  );
}
