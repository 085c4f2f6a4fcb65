import type { VNode } from 'preact';
import { CREAM, canDraw, GOLD, PictureFrame } from '../../../cards/ui/picture-frame.tsx';
import { INK } from '../../../cards/ui/sprite.tsx';
import { capitalise, plural, shorten } from '../../../shared/words.ts';
import { isSkip } from '../../rules.ts';
import type { Replay, Standing } from '../../schemas.ts';
import { nameClaim } from '../../words.ts';
import { Face } from '../face.tsx';
import { namePlace } from '../wording.ts';
import { seatsOf, summaryOf, winnerOf } from './replay-words.ts';

/** This many seats fit across the picture at full size. More are drawn smaller. */
const ROW = { pitch: 180, seats: 6 } as const;
/** These angles are in degrees. */
const FAN = { step: 10, widest: 48 } as const;
/** How many characters of a name there is room for. */
const NAME_ROOM = { headline: 16, seat: 9 } as const;

export function ReplayPicture({ replay }: { readonly replay: Replay }): VNode {
  const seats = seatsOf(replay).map((seat, index) =>
    canDraw(seat.name) ? seat : { ...seat, name: `Player ${index + 1}` },
  );
  const winner = winnerOf(seats);
  const lastPlay = replay.moves.findLast(
    (move) => move.seat === seats.indexOf(winner) && !isSkip(move),
  );
  const scale = Math.min(1, ROW.seats / seats.length);
  return (
    <PictureFrame>
      <text x="60" y="150" font-size={winner.name.length > NAME_ROOM.seat ? 44 : 60}>
        {shorten(winner.name, NAME_ROOM.headline)} wins at Cheat
      </text>
      <text x="60" y="212" font-size="32" fill={GOLD}>
        {summaryOf(replay)}
      </text>
      {lastPlay && <LastPlay play={lastPlay} />}
      {seats.map((seat, index) => (
        <g
          key={index}
          transform={`translate(${600 + (index - (seats.length - 1) / 2) * ROW.pitch * scale} 400) scale(${scale})`}
        >
          <Finisher seat={seat} />
        </g>
      ))}
      <text x="1140" y="580" font-size="26" text-anchor="end">
        {replay.shared ? 'With friends' : `${capitalise(replay.level)} level`}
      </text>
    </PictureFrame>
  );
}

function LastPlay({ play }: { readonly play: Replay['moves'][number] }): VNode {
  const { rank, cards, cheat } = play;
  const step = Math.min(FAN.step, FAN.widest / cards.length);
  return (
    <g transform="translate(990 0)">
      {cards.map((card, index) => (
        <use
          key={index}
          href={`#${card}`}
          transform={`translate(0 380) rotate(${(index - (cards.length - 1) / 2) * step}) scale(1.9) translate(-30 -172)`}
        />
      ))}
      <rect x="-150" y="236" width="300" height="46" rx="23" fill={cheat ? INK.red : '#0c3528'} />
      <text y="267" font-size="22" text-anchor="middle">
        “{capitalise(nameClaim(rank, cards.length))}”: {cheat ? 'a bluff' : 'true'}
      </text>
    </g>
  );
}

function Finisher({ seat }: { readonly seat: Standing }): VNode {
  const { name, place, cards } = seat;
  return (
    <g text-anchor="middle">
      {place === 1 && <circle cy="-10" r="70" fill="#1f6b54" stroke={GOLD} stroke-width="4" />}
      <g transform="translate(0 -6) scale(1.6)">
        <Face player={seat} mood={place ? 'glad' : 'glum'} />
      </g>
      <text y="96" font-size="28">
        {shorten(name, NAME_ROOM.seat)}
      </text>
      <text y="126" font-size="22" fill={place ? GOLD : CREAM}>
        {place ? capitalise(namePlace(place)) : `${plural(cards, 'card')} left`}
      </text>
    </g>
  );
}
