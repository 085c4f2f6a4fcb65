import type { Runs } from '../../match-up.ts';
import { type Arrow, arrowsOf } from '../../odds/tosses.ts';
import type { Point } from './svg-parts.tsx';

/*
 * A partial match sits as far down as it is long. Those that begin both picks run down the middle,
 * and then the user's go down the left and the reply's down the right.
 *
 * A toss that fits goes down. One that misses goes across the gutter if it begins the other pick,
 * and otherwise up a lane at the side. An arrow leaves low on a box and arrives high, and its
 * label sits where it leaves, so no two labels can meet.
 *
 * A wide diagram is laid out in the same way, with its boxes on their sides, and is then drawn with
 * x and y exchanged.
 */

export interface Layout extends Runs {
  readonly isWide?: boolean | undefined;
}

interface Size {
  readonly width: number;
  readonly height: number;
}

export const BOX = { width: 98, height: 58 };
const ROW_GAP = 26;
/** The room at each side for lanes. */
const MARGIN = 42;
const GUTTER = 76;
/** How far above and below a box's middle its arrows arrive and leave. */
const PORT = 13;
const LABEL_OUT = 11;
const FIRST_LANE = 25;
const LANE = 6;
const BEND = 8;
/** A line stops this far from its end, so that the arrowhead covers it. */
const TIP = 7;

/** A box's middle and its size. */
type Place = Point & Size;

/** Left, middle or right. */
type DiagramColumn = -1 | 0 | 1;

export interface ArrowShape {
  readonly path: string;
  readonly label: Point;
  readonly tip: Point & { readonly heading: number };
}

function boxOf({ isWide }: Layout): Size {
  return isWide ? { width: BOX.height, height: BOX.width } : BOX;
}

export function sizeOf(layout: Layout): Size {
  const { width, height } = boxOf(layout);
  const rows = Math.max(layout.user.length, layout.computer.length);
  return { width: 2 * (MARGIN + width) + GUTTER, height: rows * (height + ROW_GAP) + height + 8 };
}

function columnOf({ user, computer }: Runs, matched: string): DiagramColumn {
  return (Number(computer.startsWith(matched)) - Number(user.startsWith(matched))) as DiagramColumn;
}

export function placeOf(layout: Layout, matched: string): Place {
  const { width, height } = boxOf(layout);
  return {
    x: (sizeOf(layout).width + columnOf(layout, matched) * (GUTTER + width)) / 2,
    y: 4 + height / 2 + matched.length * (height + ROW_GAP),
    width,
    height,
  };
}

export function shapeOf(layout: Layout, arrow: Arrow): ArrowShape {
  const [from, to] = [placeOf(layout, arrow.from), placeOf(layout, arrow.to)];
  if (isOnward(arrow)) return from.x === to.x ? down(from, to) : fork(from, to);
  if (isAcross(layout, arrow)) return across(from, to, laneOf(layout, arrow));
  return back(from, to, columnOf(layout, arrow.from) || -1, laneOf(layout, arrow));
}

function isOnward({ from, to }: Arrow): boolean {
  return to.length > from.length;
}

function isAcross(layout: Layout, { from, to }: Arrow): boolean {
  return columnOf(layout, from) * columnOf(layout, to) < 0;
}

/** Arrows that go back to different boxes get different lanes. The shortest gets the innermost. */
function laneOf(layout: Layout, arrow: Arrow): number {
  const shorter = arrowsOf(layout).filter(
    (other) =>
      !isOnward(other) &&
      isAcross(layout, other) === isAcross(layout, arrow) &&
      columnOf(layout, other.from) === columnOf(layout, arrow.from) &&
      other.to.length > arrow.to.length,
  );
  return new Set(shorter.map(({ to }) => to)).size;
}

/** Where an arrow leaves a box's side, and its label beside that. */
function exitPoint({ x, y, width }: Place, side: number): { start: Point; label: Point } {
  const start = { x: x + (side * width) / 2, y: y + PORT };
  return { start, label: { x: start.x + side * LABEL_OUT, y: start.y } };
}

function entryPoint({ x, y, width }: Place, side: number): ArrowShape['tip'] {
  return { x: x + (side * width) / 2, y: y - PORT, heading: side < 0 ? 0 : 180 };
}

function down(from: Place, to: Place): ArrowShape {
  const [top, bottom] = [from.y + from.height / 2, to.y - to.height / 2];
  return {
    path: `M${from.x} ${top}V${bottom - TIP}`,
    label: { x: from.x + 17, y: (top + bottom) / 2 },
    tip: { x: to.x, y: bottom, heading: 90 },
  };
}

function fork(from: Place, to: Place): ArrowShape {
  const side = Math.sign(to.x - from.x);
  const { start, label } = exitPoint(from, side);
  const bottom = to.y - to.height / 2;
  return {
    path: `M${start.x} ${start.y}H${to.x - side * BEND}q${side * BEND} 0 ${side * BEND} ${BEND}V${bottom - TIP}`,
    label,
    tip: { x: to.x, y: bottom, heading: 90 },
  };
}

/** The two directions keep to their own halves of the gutter, and arrive at different heights. */
function across(from: Place, to: Place, lane: number): ArrowShape {
  const side = Math.sign(to.x - from.x);
  const { start, label } = exitPoint(from, side);
  const tip = entryPoint({ ...to, y: to.y + side * LANE }, -side);
  const x = (from.x + to.x) / 2 - side * (0.5 + lane) * LANE;
  return { path: elbow(start, x, { x: tip.x - side * TIP, y: tip.y }), label, tip };
}

function back(from: Place, to: Place, side: number, lane: number): ArrowShape {
  const { start, label } = exitPoint(from, side);
  const tip = entryPoint(to, side);
  const x = start.x + side * (FIRST_LANE + lane * LANE);
  return { path: elbow(start, x, { x: tip.x + side * TIP, y: tip.y }), label, tip };
}

/** Out to the lane at `x`, up it, and in to the end, with rounded corners. */
function elbow(start: Point, x: number, end: Point): string {
  const [out, home] = [Math.sign(x - start.x) * BEND, Math.sign(end.x - x) * BEND];
  return `M${start.x} ${start.y}H${x - out}q${out} 0 ${out} ${-BEND}V${end.y + BEND}q0 ${-BEND} ${home} ${-BEND}H${end.x}`;
}
