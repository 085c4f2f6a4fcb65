import type { VNode } from 'preact';
import { type AvatarShape, DARK } from './avatar-shapes.ts';
import { avatarOf, type PlayerIdentity } from './avatars.ts';

interface Expression {
  /** The path of the right brow, which is mirrored for the left. */
  readonly brow: string;
  /** Where the pupils look. Without it, the eyes are shut. */
  readonly gaze?: readonly [x: number, y: number];
  readonly mouth: string;
  readonly isOpen?: boolean;
}

const EXPRESSIONS = {
  calm: { brow: 'M6-11q4-2 8 0', gaze: [0, 0.5], mouth: 'M-5 17q5 4 10 0' },
  thinking: { brow: 'M6-10l8-1', gaze: [-1, 2.2], mouth: 'M-3 19l7-1' },
  speaking: { brow: 'M6-13q4-3 8 0', gaze: [0, 0], mouth: 'M-5 16h10q0 7-5 7t-5-7z', isOpen: true },
  wary: { brow: 'M5-7.5l10-1.5', gaze: [2, 0], mouth: 'M-4 19h8' },
  shouting: {
    brow: 'M4-7l11-6',
    gaze: [0, 0],
    mouth: 'M-8 22q0-7 8-7t8 7q0 4-8 4t-8-4z',
    isOpen: true,
  },
  startled: {
    brow: 'M6-14q4-3 8 1',
    gaze: [0, -1],
    mouth: 'M-3 20a3 4 0 1 0 6 0a3 4 0 1 0-6 0z',
    isOpen: true,
  },
  glad: { brow: 'M6-12q4-3 8 0', mouth: 'M-8 15.5h16q-1 9-8 9t-8-9z', isOpen: true },
  glum: { brow: 'M5-12l10 4', gaze: [0, 1.8], mouth: 'M-5 21q5-5 10 0' },
} as const satisfies Record<string, Expression>;

export type Mood = keyof typeof EXPRESSIONS;

const MIRROR = 'scale(-1 1)';
const LINE = { fill: 'none', 'stroke-width': 2, 'stroke-linecap': 'round' } as const;

interface Props {
  readonly player: PlayerIdentity;
  readonly mood?: Mood;
}

/** A name always stands beside a portrait, so the portrait is hidden from screen readers. */
export function Portrait(props: Props): VNode {
  return (
    <svg class="portrait" viewBox="-36 -38 72 72" aria-hidden="true">
      <Face {...props} />
    </svg>
  );
}

/** Draws a head centred on the origin, for use inside any SVG. */
export function Face({ player, mood = 'calm' }: Props): VNode {
  const { head, beak, brows = DARK } = avatarOf(player);
  const { brow, gaze, mouth, isOpen }: Expression = EXPRESSIONS[mood];
  return (
    <g>
      {head.map((shape, index) => (
        <Part key={index} {...shape} />
      ))}
      <g class="eyes">
        <Eye x={-10} gaze={gaze} lid={brows} />
        <Eye x={10} gaze={gaze} lid={brows} />
      </g>
      <g {...LINE} stroke={brows}>
        <path d={brow} />
        <path d={brow} transform={MIRROR} />
      </g>
      {isOpen && <path d={mouth} fill="#6e2428" />}
      {beak ? <Part {...beak} /> : !isOpen && <path d={mouth} {...LINE} stroke={DARK} />}
    </g>
  );
}

function Part({ fill, d, mirrored }: AvatarShape): VNode {
  return (
    <g fill={fill}>
      <path d={d} />
      {mirrored && <path d={d} transform={MIRROR} />}
    </g>
  );
}

function Eye({ x, gaze, lid }: { x: number; gaze: Expression['gaze']; lid: string }): VNode {
  if (!gaze) return <path d={`M${x - 4} 0q4-6 8 0`} {...LINE} stroke={lid} />;
  const [across, down] = gaze;
  return (
    <g transform={`translate(${x} -2)`}>
      <circle r="5.2" fill="#fff" />
      <circle cx={across} cy={down} r="3" fill={DARK} />
      <circle cx={across + 1} cy={down - 1.1} r=".9" fill="#fff" />
    </g>
  );
}
