import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Card } from '../../cards/card.ts';
import { sortByCount } from '../../cheat/hand.ts';
import { MOST_LAID } from '../../cheat/rules.ts';
import { handAt } from '../../cheat/scene.ts';
import type { GameView } from '../../cheat/schemas.ts';
import { plural } from '../../util/words.ts';
import { FaultNote } from '../site/fault.tsx';
import { type Option, Select, useSetting } from '../site/setting.tsx';
import { CallPrompt } from './call-prompt.tsx';
import { Hand } from './hand.tsx';
import { PlayPrompt } from './play-prompt.tsx';
import type { LiveGame } from './use-game.ts';
import { seatingOf, tellPlay } from './wording.ts';

const ORDERS: readonly Option<number>[] = [
  [0, 'Rank'],
  [1, 'Most held'],
];

interface Props {
  readonly game: LiveGame;
  readonly view: GameView;
  readonly beat: number;
  readonly timer: number;
  /** Set while the computer players' turns are still playing out. */
  readonly onSkip: (() => void) | undefined;
}

/** The human's side: the hand, and the question that the game is asking. */
export function OwnSeat({ game, view, beat, timer, onSkip }: Props): VNode {
  const [order, setOrder] = useSetting('cheat-order', ORDERS, 0);
  const [choice, setChoice] = useState({ step: view.step, cards: [] as readonly Card[] });
  const prompt = useRef<HTMLDivElement>(null);
  const awaiting = onSkip ? null : view.awaiting;
  const hand = handAt(view.hand, view.events, beat);
  const open = view.events.at(-1);
  // A choice lasts until the server accepts a move, so a failed request leaves it standing.
  const selected = choice.step === view.step ? choice.cards : [];

  function toggle(card: Card): void {
    const cards = selected.includes(card)
      ? selected.filter((it) => it !== card)
      : [...selected, card];
    if (cards.length <= MOST_LAID) setChoice({ step: view.step, cards });
  }

  useLayoutEffect(() => {
    // The button just pressed has gone, which would send a keyboard back to the top of the page.
    if (document.activeElement !== document.body) return;
    prompt.current?.querySelector<HTMLElement>('.ask')?.focus({ preventScroll: true });
  }, [awaiting, view.step]);

  return (
    <section class="stack own-seat">
      <div class="row spread">
        <h2>
          Your hand <span class="hint">{plural(hand.length, 'card')}</span>
        </h2>
        <Select label="Sort by" options={ORDERS} value={order} onChange={setOrder} />
      </div>
      <Hand
        cards={order ? sortByCount(hand) : hand}
        selected={selected}
        honest={awaiting === 'play' ? view.ranks : []}
        onToggle={awaiting === 'play' ? toggle : undefined}
      />
      <div class="prompt panel" ref={prompt} aria-busy={game.waiting}>
        <FaultNote fault={game.fault} onRetry={game.retry} />
        {awaiting === 'play' && (
          <PlayPrompt key={view.step} view={view} cards={selected} onMove={game.send} />
        )}
        {awaiting === 'call' && open && (
          <CallPrompt
            key={view.step}
            question={tellPlay(open, seatingOf(view))}
            timer={timer}
            onMove={game.send}
          />
        )}
        {onSkip && (
          <>
            <p class="hint">The others are playing…</p>
            <div class="row">
              {view.status === 'finished' && (
                <button type="button" onClick={onSkip}>
                  Skip to the result
                </button>
              )}
            </div>
          </>
        )}
      </div>
    </section>
  );
}
