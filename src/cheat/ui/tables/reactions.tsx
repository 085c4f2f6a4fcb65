import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { TableSeat } from '../../tables/schemas.ts';
import { REACTION_GAP_MS, REACTIONS, type Reaction } from '../../tables/terms.ts';
import type { LiveTable } from './use-table.ts';

const SHOWN_MS = 3000;

const LOOKS: Readonly<Record<Reaction, readonly [emoji: string, words: string]>> = {
  laugh: ['😂', 'Ha!'],
  doubt: ['🤨', 'Really?'],
  gasp: ['😱', 'No way!'],
  oops: ['😅', 'Oops'],
  bravo: ['👏', 'Bravo'],
  hurry: ['⏳', 'Hurry up'],
};

export function ReactionButtons({ send }: Pick<LiveTable, 'send'>): VNode {
  const sentAt = useRef(0);
  function react(kind: Reaction): void {
    if (Date.now() - sentAt.current < REACTION_GAP_MS) return;
    sentAt.current = Date.now();
    void send('/reactions', { kind });
  }
  return (
    <fieldset class="reactions arriving" aria-label="Send a reaction">
      {REACTIONS.map((kind) => {
        const [emoji, words] = LOOKS[kind];
        return (
          <button
            key={kind}
            type="button"
            aria-label={words}
            title={words}
            onClick={() => react(kind)}
          >
            {emoji}
          </button>
        );
      })}
    </fieldset>
  );
}

interface Props {
  readonly player: TableSeat;
  readonly skew: number;
}

/** Shows a seat's latest reaction, or else that its player is absent. */
export function Badge({ player: { reaction, away, left, missed }, skew }: Props): VNode | null {
  const [, setTick] = useState({});
  const lasts = reaction ? Date.parse(reaction.at) + SHOWN_MS - skew - Date.now() : 0;
  useEffect(() => {
    const timer = lasts > 0 ? setTimeout(() => setTick({}), lasts) : undefined;
    return () => clearTimeout(timer);
  });
  if (reaction && lasts > 0) {
    const [emoji, words] = LOOKS[reaction.kind];
    return (
      <span key={reaction.at} class="reaction" role="img" aria-label={words}>
        {emoji}
      </span>
    );
  }
  const absence = (left && 'Left') || (away && 'Away') || (missed > 0 && 'Missed a go');
  return absence ? <span class="absent">{absence}</span> : null;
}
