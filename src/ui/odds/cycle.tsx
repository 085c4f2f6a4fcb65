import type { VNode } from 'preact';
import { bestReply } from '../../colours/odds/best-reply.ts';
import { oddsOf } from '../../colours/odds/odds.ts';
import { allSequences, coloursOf, nameColour, type Sequence } from '../../colours/sequence.ts';
import { percent } from '../../util/figures.ts';
import { at } from '../../util/lists.ts';

type Point = readonly [x: number, y: number];

const RING: readonly Point[] = [
  [90, 130],
  [290, 130],
  [290, 250],
  [90, 250],
];
/** How far above or below the ring its outsiders stand. */
const REACH = 106;

const replyTo = (sequence: Sequence): Sequence => bestReply(sequence, 'tricks');

/** Following best replies from anywhere ends in a ring of four. Each also beats one sequence outside it. */
function layOut(): Map<Sequence, Point> {
  const points = new Map<Sequence, Point>();
  let sequence = replyTo(at(allSequences(3), 0));
  for (const point of RING) {
    points.set(sequence, point);
    sequence = replyTo(sequence);
  }
  for (const outsider of allSequences(3).filter((each) => !points.has(each))) {
    const [x, y] = points.get(replyTo(outsider)) ?? [0, 0];
    points.set(outsider, [x, y < 190 ? y - REACH : y + REACH]);
  }
  return points;
}

export function Cycle(): VNode {
  const points = layOut();
  const facts = [...points.keys()].map((each) => `${replyTo(each)} beats ${each}`).join(', ');
  return (
    <svg class="cycle" viewBox="0 0 380 380" role="img" aria-label={`Who beats whom: ${facts}.`}>
      <marker
        id="tip"
        viewBox="0 0 8 8"
        refX="5"
        refY="4"
        markerWidth="5"
        markerHeight="5"
        orient="auto"
      >
        <path d="M0 0l8 4-8 4z" />
      </marker>
      {[...points].map(([user, to]) => {
        const computer = replyTo(user);
        const chance = oddsOf({ user, computer, scoring: 'tricks' }).probability.computer;
        return (
          <g key={user}>
            <Arrow from={points.get(computer) ?? to} to={to} label={percent(chance)} />
            <Node sequence={user} at={to} />
          </g>
        );
      })}
    </svg>
  );
}

function Arrow({ from, to, label }: { from: Point; to: Point; label: string }): VNode {
  const [across, down] = [Math.sign(to[0] - from[0]), Math.sign(to[1] - from[1])];
  const [x, y] = [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2];
  return (
    <>
      <line
        x1={from[0] + across * 54}
        y1={from[1] + down * 22}
        x2={to[0] - across * 58}
        y2={to[1] - down * 26}
        marker-end="url(#tip)"
      />
      <text x={down ? x + (x < 190 ? -34 : 34) : x} y={down ? y + 5 : y - 10}>
        {label}
      </text>
    </>
  );
}

function Node({ sequence, at: [x, y] }: { sequence: Sequence; at: Point }): VNode {
  return (
    <>
      {coloursOf(sequence).map((colour, index) => (
        <g
          key={index}
          class={nameColour(colour)}
          transform={`translate(${x + (index - 1) * 31} ${y})`}
        >
          <rect x="-14" y="-14" width="28" height="28" rx={colour === 'R' ? 14 : 5} />
          <text y="5">{colour}</text>
        </g>
      ))}
    </>
  );
}
