import type { VNode } from 'preact';
import { renderToString } from 'preact-render-to-string';
import { type Card, isRed, PACK, type Rank, rankOf, SUITS, type Suit, suitOf } from '../card.ts';

// Each card face is 60 by 84 units. Pages and pictures draw one with <use href="#QD">.

export const INK = { red: '#c22f2f', black: '#1d2126', gold: '#c8962e', paper: '#fffdf8' } as const;

/** Each shape is about 20 units tall and centred on the origin. */
const SUIT_SHAPES: Readonly<Record<Suit, string>> = {
  H: 'M0 9.5C-3 5-9.5 1-9.5-4.2a5 5 0 0 1 9.5-2.1 5 5 0 0 1 9.5 2.1C9.5 1 3 5 0 9.5z',
  D: 'M0-10Q3.5-4.5 8 0 3.5 4.5 0 10-3.5 4.5-8 0-3.5-4.5 0-10z',
  S: 'M0-10C3-5.5 9-2.5 9 2.2a4.3 4.3 0 0 1-8 2.2Q1.2 8 3.5 10h-7Q-1.2 8-1 4.4a4.3 4.3 0 0 1-8-2.2C-9-2.5-3-5.5 0-10z',
  C: 'M-2.7-1.8a4.5 4.5 0 1 1 5.4 0A4.5 4.5 0 1 1 1 4Q1.2 8 3.5 10h-7Q-1.2 8-1 4a4.5 4.5 0 1 1-1.7-5.8z',
};

/** A shield for the jack, a coronet for the queen and a crown for the king. */
const EMBLEMS: Readonly<Partial<Record<Rank, string>>> = {
  J: 'M22 25l8-3 8 3v7c0 5-4 8-8 10-4-2-8-5-8-10z',
  Q: 'M23 40l-3-11q4 5 6.5 4L30 25l3.5 8q2.5 1 6.5-4l-3 11zM30 20a2 2 0 1 0 .01 0zM20.5 24.5a1.5 1.5 0 1 0 .01 0zM39.5 24.5a1.5 1.5 0 1 0 .01 0z',
  K: 'M22 37l-2-11 5.5 5 4.5-6 4.5 6 5.5-5-2 11zM22 38.5h16v3H22zM29 18h2v2h2v2h-2v3h-2v-3h-2v-2h2z',
};

type PipPosition = readonly [x: number, y: number];
const pairs = (...rows: number[]): PipPosition[] =>
  rows.flatMap((y): PipPosition[] => [
    [23, y],
    [37, y],
  ]);
const middle = (...rows: number[]): PipPosition[] => rows.map((y) => [30, y]);

const PIPS: Readonly<Partial<Record<Rank, readonly PipPosition[]>>> = {
  2: middle(20, 64),
  3: middle(18, 42, 66),
  4: pairs(16, 68),
  5: [...pairs(16, 68), ...middle(42)],
  6: pairs(16, 42, 68),
  7: [...pairs(16, 42, 68), ...middle(29)],
  8: [...pairs(16, 42, 68), ...middle(29, 55)],
  9: [...pairs(16, 33, 51, 68), ...middle(42)],
  10: [...pairs(16, 34, 50, 68), ...middle(25, 59)],
};

let markup: string | undefined;

/** The faces have hundreds of elements and never change, so they are drawn once. */
export function spriteMarkup(hasFaces = true): string {
  if (!hasFaces) return renderToString(<CardSprite cards={[]} />);
  markup ??= renderToString(<CardSprite />);
  return markup;
}

export function CardSprite({ cards = PACK }: { readonly cards?: readonly Card[] }): VNode {
  return (
    <defs>
      {SUITS.map((suit) => (
        <path key={suit} id={suit} d={SUIT_SHAPES[suit]} />
      ))}
      <rect
        id="blank"
        x=".5"
        y=".5"
        width="59"
        height="83"
        rx="5"
        fill={INK.paper}
        stroke="#b9b2a2"
      />
      <g id="back">
        <use href="#blank" />
        <rect x="4" y="4" width="52" height="76" rx="3" fill="#27406b" />
        <path d="M30 10l20 32-20 32-20-32zM30 21l13 21-13 21-13-21z" fill="none" stroke="#8fa5cc" />
        <path d="M30 33l5.5 9-5.5 9-5.5-9z" fill="#e5c174" />
      </g>
      {cards.map((card) => (
        <Face key={card} card={card} />
      ))}
    </defs>
  );
}

function Face({ card }: { readonly card: Card }): VNode {
  const [rank, suit] = [rankOf(card), suitOf(card)];
  const isWide = rank === '10';
  return (
    <g id={card} fill={isRed(card) ? INK.red : INK.black}>
      <use href="#blank" />
      <g id={`index-${card}`}>
        <text
          x={isWide ? 10 : 9}
          y="16"
          font-size={isWide ? 13.5 : 15}
          font-weight="600"
          letter-spacing={isWide ? -1.5 : undefined}
          text-anchor="middle"
          font-family="Inter, system-ui, sans-serif"
        >
          {rank}
        </text>
        <Pip suit={suit} at={[9, 24.5]} scale={0.42} />
      </g>
      <use href={`#index-${card}`} transform="rotate(180 30 42)" />
      {rank === 'A' && <Pip suit={suit} at={[30, 42]} scale={1.35} />}
      {EMBLEMS[rank] && <path d={EMBLEMS[rank]} fill={INK.gold} />}
      {EMBLEMS[rank] && <use href={`#${suit}`} transform="translate(30 54) scale(.9)" />}
      {PIPS[rank]?.map((spot) => (
        <Pip key={spot.join()} suit={suit} at={spot} scale={Number(rank) > 8 ? 0.48 : 0.56} />
      ))}
    </g>
  );
}

/** Pips in the lower half are upside down, as on a real card. */
function Pip({ suit, at: [x, y], scale }: { suit: Suit; at: PipPosition; scale: number }): VNode {
  return (
    <use href={`#${suit}`} transform={`translate(${x} ${y}) scale(${y > 42 ? -scale : scale})`} />
  );
}
