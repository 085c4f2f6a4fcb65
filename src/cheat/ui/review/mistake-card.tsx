import type { VNode } from 'preact';
import type { Card } from '../../../cards/card.ts';
import { CardFace } from '../../../cards/ui/card-face.tsx';
import { plural } from '../../../shared/words.ts';
import { formatMove } from '../../notation.ts';
import type { Mistake } from '../../review/schemas.ts';
import { isCheat } from '../../rules.ts';
import { nameClaim } from '../../words.ts';
import { carryOnLink } from '../solo/links.ts';
import { TurnLink } from './turn-link.tsx';

type ReviewedMove = Mistake['made'];

interface Props {
  readonly mistake: Mistake;
  readonly name: string;
  /** A sentence that describes the decision that the seat faced. */
  readonly setting: string;
  readonly hand: readonly Card[];
  /** The code of the game as it stood at this decision. */
  readonly code: string;
}

export function MistakeCard({ mistake, name, setting, hand, code }: Props): VNode {
  const { turn, made, expert, cost, reason } = mistake;
  return (
    <li class="stack">
      <p>
        <TurnLink turn={turn}>Turn {turn}</TurnLink>
        <span class="badge bluff">Cost about {plural(Math.round(100 * cost), 'point')}</span>
      </p>
      <p>
        {setting} {name} holds:
      </p>
      <Corners label="The hand" cards={hand} />
      <dl>
        <MoveSummary who={name} move={made} />
        <MoveSummary who="The expert" move={expert} />
      </dl>
      <p class="reason">{reason}</p>
      <p class="scripted">
        <a
          class="button"
          href={carryOnLink(code, formatMove(expert))}
          aria-label={`Try it: the expert’s move on turn ${turn}`}
        >
          Try it
        </a>
      </p>
    </li>
  );
}

function MoveSummary({ who, move }: { readonly who: string; readonly move: ReviewedMove }): VNode {
  return (
    <div>
      <dt class="hint">{who}</dt>
      <dd>
        {nameMove(move)}
        {move.type === 'play' && <Corners label="Cards laid" cards={move.cards} />}
      </dd>
    </div>
  );
}

function nameMove(move: ReviewedMove): string {
  if (move.type !== 'play') return move.type === 'call' ? 'Cheat!' : 'Let it pass';
  return `${isCheat(move) ? 'Bluff' : 'Lay'} ${nameClaim(move.rank, move.cards.length)}`;
}

function Corners({ label, cards }: { label: string; cards: readonly Card[] }): VNode {
  return (
    <ul class="corners" aria-label={label}>
      {cards.map((card) => (
        <li key={card}>
          <CardFace card={card} />
        </li>
      ))}
    </ul>
  );
}
