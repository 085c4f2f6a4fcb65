import type { VNode } from 'preact';
import { rankOf } from '../../../cards/card.ts';
import { CardFace } from '../../../cards/ui/card-face.tsx';
import { range } from '../../../shared/lists.ts';
import { classNames } from '../../../shared/ui/class-names.ts';
import { capitalise } from '../../../shared/words.ts';
import { isCheat, type Play } from '../../rules.ts';
import type { FeltScene } from '../../scene.ts';
import type { SeenTurn } from '../../schemas.ts';
import { nameClaim } from '../../words.ts';
import { CardBack } from './card-back.tsx';

/** No more cards than these are drawn, since a larger pile looks the same. */
const MOST_IN_HEAP = 24;
const MOST_SWEPT = 14;

interface Props {
  readonly scene: FeltScene;
  readonly truth: Play | undefined;
}

export function Centre({ scene, truth }: Props): VNode {
  const { pile, discarded, turn, stage, play, top, skipped } = scene;
  const swept = top ? 0 : (play?.call?.pile ?? play?.discarded ?? 0);
  const shown = stage === 'shown' && top?.cards ? { rank: top.rank, cards: top.cards } : truth;
  const faces = stage === 'settled' ? undefined : shown;
  const empty = discarded > 0 ? `Empty, ${discarded} discarded` : 'Empty pile';
  return (
    <div class="centre">
      <div class={classNames('heap', pile === 0 && 'empty')}>
        <Heap count={Math.min(MOST_IN_HEAP, pile - (top?.count ?? 0))} />
        {top && <LaidCards key={turn - skipped.length} play={top} faces={faces} />}
        {swept > 0 && <SweptCards key={turn} count={Math.min(MOST_SWEPT, swept)} />}
        {faces && <Stamp key={`stamp ${turn}`} isBluff={isCheat(faces)} />}
      </div>
      <p class="plaque">
        {top && <b>{capitalise(nameClaim(top.rank, top.count))}</b>}{' '}
        <span>{pile > 0 ? `Pile ${pile}` : empty}</span>
      </p>
    </div>
  );
}

/** A card's position depends only on its index, so it stays put as others land on it. */
function Heap({ count }: { readonly count: number }): VNode {
  const scatter = (index: number): string => {
    const reach = 8 + index;
    const [x, y] = [Math.cos(index * 2.4) * reach * 1.5, Math.sin(index * 2.4) * reach * 0.3];
    return `translate(${x.toFixed(1)} ${y.toFixed(1)}) rotate(${50 + ((index * 47) % 80)})`;
  };
  return (
    <svg class="heaped" viewBox="-100 -60 200 120" aria-hidden="true">
      {range(count).map((index) => (
        <CardBack key={index} transform={scatter(index)} />
      ))}
    </svg>
  );
}

function LaidCards({ play, faces }: { play: SeenTurn; faces: Play | undefined }): VNode {
  return (
    <div class={classNames('laid', faces && 'turned')} data-count={play.count} aria-hidden={!faces}>
      {range(play.count).map((index) => {
        const card = faces?.cards[index];
        return (
          <span
            key={index}
            data-count={index + 1}
            class={classNames(card && rankOf(card) !== play.rank && 'false')}
          >
            <span class="two-sided">
              <CardFace card={null} />
              {card && <CardFace card={card} />}
            </span>
          </span>
        );
      })}
    </div>
  );
}

/** These cards are visible only while the pile is animated away. */
function SweptCards({ count }: { readonly count: number }): VNode {
  return (
    <div class="swept" aria-hidden="true">
      {range(count).map((index) => (
        <CardFace key={index} card={null} />
      ))}
    </div>
  );
}

function Stamp({ isBluff }: { readonly isBluff: boolean }): VNode {
  return <b class={classNames('stamp', isBluff && 'bluff')}>{isBluff ? 'Bluff' : 'True'}</b>;
}
