import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Game } from '../../colours/game.ts';
import { SIDES } from '../../colours/match-up.ts';
import { snapshotAt } from '../../colours/snapshot.ts';
import { GameStage } from '../../colours/ui/game/stage.tsx';
import { at } from '../../shared/lists.ts';
import { prefersReducedMotion } from '../../shared/ui/browser.ts';
import { countOutcomes } from '../outcomes.ts';
import { useWords } from './languages/words.ts';
import { PickChips } from './pictures.tsx';
import { formatOutcomes, formatScore, translatedCommentary } from './wording.ts';

const CARD_MS = 105;
const TRICK_MS = 350;
const MARKS = { user: '✓', draw: '=', computer: '✗' } as const;

interface Props {
  readonly games: readonly Game[];
  readonly onOver: () => void;
}

/** Replays a single game quickly, or lists the results if several were dealt. */
export function QuickDeal({ games, onOver }: Props): VNode {
  const words = useWords();
  const first = at(games, 0);
  const length = games.length === 1 ? first.deck.length : 0;
  const [position, setPosition] = useState(prefersReducedMotion() ? length : 0);

  useEffect(() => {
    if (position === length) return onOver();
    const timer = setTimeout(
      () => setPosition(position + 1),
      snapshotAt(first, position).winner ? TRICK_MS : CARD_MS,
    );
    return () => clearTimeout(timer);
  }, [position]);

  if (length > 0) {
    const playback = { position, length, playing: true, started: true };
    return (
      <div data-speed="4">
        <GameStage
          game={first}
          playback={playback}
          commentary={translatedCommentary(words, first)}
        />
      </div>
    );
  }
  return (
    <div class="felt example ten-results">
      <p class="row">
        {SIDES.map((side) => (
          <span key={side}>
            {words.say(`game.${side}`)} <PickChips of={first[side]} />
          </span>
        ))}
      </p>
      <ul>
        {games.map((game) => (
          <li key={game.seed} class={game.outcome}>
            <b role="img" aria-label={words.say(`game.verdict.${game.outcome}`)}>
              {MARKS[game.outcome]}
            </b>
            {formatScore(words, game)}
          </li>
        ))}
      </ul>
      <p role="status">{formatOutcomes(words, countOutcomes(games))}</p>
    </div>
  );
}
