import type { ComponentChildren, VNode } from 'preact';
import { FONT_CHARACTERS } from '#font-characters';
import { PREVIEW } from '../../shared/ui/picture-size.ts';
import type { Card } from '../card.ts';
import { CardSprite } from './sprite.tsx';

export const CREAM = '#fdf8ec';
export const GOLD = '#f0cd7c';

/** Check a person's own text with this first, because a character that the font lacks is drawn as a box. */
export function canDraw(text: string): boolean {
  return [...text].every((character) => FONT_CHARACTERS.includes(character));
}

/** The card table that is the background of every link preview. */
export function PictureFrame({ children }: { readonly children: ComponentChildren }): VNode {
  return (
    // biome-ignore lint/a11y/noSvgWithoutTitle: it only ever becomes pixels.
    <svg xmlns="http://www.w3.org/2000/svg" {...PREVIEW} font-family="Inter" fill={CREAM}>
      <CardSprite />
      <rect {...PREVIEW} fill="#14503e" />
      <rect
        x="18"
        y="18"
        width="1164"
        height="594"
        rx="22"
        fill="none"
        stroke="#3a7a64"
        stroke-width="2"
      />
      <text x="60" y="580" font-size="30" fill={GOLD}>
        Same Deal
      </text>
      {children}
    </svg>
  );
}

export function SitePicture({
  title,
  line,
  cards,
}: {
  title: string;
  line: string;
  cards: readonly Card[];
}): VNode {
  return (
    <PictureFrame>
      <text x="60" y="260" font-size="72">
        {title}
      </text>
      <text x="60" y="325" font-size="32" fill={GOLD}>
        {line}
      </text>
      {cards.map((card, index) => (
        <use
          key={card}
          href={`#${card}`}
          transform={`translate(930 640) rotate(${(index - 1) * 15}) scale(3.4) translate(-30 -146)`}
        />
      ))}
    </PictureFrame>
  );
}
