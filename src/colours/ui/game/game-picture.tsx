import type { VNode } from 'preact';
import { CREAM, canDraw, GOLD, PictureFrame } from '../../../cards/ui/picture-frame.tsx';
import { INK } from '../../../cards/ui/sprite.tsx';
import { shorten } from '../../../shared/words.ts';
import type { Game } from '../../game.ts';
import type { Side } from '../../match-up.ts';
import { coloursOf } from '../../sequence.ts';
import { ONLOOKER_VOICE, scoreLine } from '../wording.ts';

const NAMES = ONLOOKER_VOICE.names;
const SIDE_INK = { user: GOLD, computer: '#9fd0f5' } as const;
const PER_ROW = 18;
const PITCH = 60;
/** As many of the widest letters as fit beside the site's name. */
const SEED_SHOWN = 30;

export function GamePicture({ game }: { readonly game: Game }): VNode {
  const verdict = game.outcome === 'draw' ? 'A draw' : `${NAMES[game.outcome]} wins`;
  return (
    <PictureFrame>
      <SidePick game={game} side="user" x={60} />
      <SidePick game={game} side="computer" x={1148 - 54 * game.computer.length} />
      <text x="600" y="112" font-size="58" text-anchor="middle">
        {verdict}
      </text>
      <text x="600" y="162" font-size="32" text-anchor="middle">
        {scoreLine(game)}
      </text>
      <Cards game={game} />
      <text x="1140" y="580" font-size="26" text-anchor="end">
        {sourceOf(game)}
      </text>
    </PictureFrame>
  );
}

function sourceOf({ seed }: Game): string {
  if (seed === null) return 'From a real pack';
  return canDraw(seed) ? `Seed: ${shorten(seed, SEED_SHOWN)}` : 'From a seed';
}

function SidePick({ game, side, x }: { game: Game; side: Side; x: number }): VNode {
  return (
    <g transform={`translate(${x} 0)`}>
      <text y="92" font-size="28" fill={SIDE_INK[side]}>
        {NAMES[side]}
      </text>
      {coloursOf(game[side]).map((colour, index) => (
        <g key={index} transform={`translate(${index * 54} 114)`}>
          <rect
            width="46"
            height="46"
            rx={colour === 'R' ? 23 : 8}
            fill={colour === 'R' ? INK.red : INK.black}
            stroke={CREAM}
            stroke-width="2"
          />
          <text x="23" y="32" font-size="25" text-anchor="middle">
            {colour}
          </text>
        </g>
      ))}
    </g>
  );
}

function Cards({ game }: { readonly game: Game }): VNode {
  const marks = game.tricks.flatMap(({ winner, cards }) =>
    cards.map((_, index) => ({ winner, isLast: index === cards.length - 1 })),
  );
  return (
    <g transform="translate(60 212)">
      {game.deck.map((card, index) => {
        const mark = marks[index];
        return (
          <g
            key={card}
            transform={`translate(${(index % PER_ROW) * PITCH} ${Math.floor(index / PER_ROW) * 106})`}
          >
            <use href={`#${card}`} transform="scale(.93)" opacity={mark ? 1 : 0.55} />
            {mark && (
              <rect
                y="84"
                width={mark.isLast ? PITCH - 12 : PITCH}
                height="7"
                fill={SIDE_INK[mark.winner]}
              />
            )}
          </g>
        );
      })}
    </g>
  );
}
