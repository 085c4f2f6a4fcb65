import { expect, test } from 'vitest';
import { arrowsOf } from '../../../src/colours/odds/tosses.ts';
import { placeOf, shapeOf, sizeOf } from '../../../src/colours/ui/lab/race-layout.ts';
import { CHIP_SIZE } from '../../../src/colours/ui/lab/svg-parts.tsx';
import { ALL_PAIRS } from '../../support/races.ts';
import { sample } from '../../support/suite.ts';

const around = ({ x, y }, width, height) => ({
  left: x - width / 2,
  right: x + width / 2,
  top: y - height / 2,
  bottom: y + height / 2,
});
const meet = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

/** A path's straight runs, each as a box 3 wide. */
function runsOf(path) {
  let [x, y] = [0, 0];
  return Array.from(path.matchAll(/([MHVq])([^MHVq]+)/g)).flatMap(([, kind, text]) => {
    const numbers = text.split(' ').map(Number);
    const [fromX, fromY] = [x, y];
    [x, y] = {
      M: numbers,
      H: [numbers[0], y],
      V: [x, numbers[0]],
      q: [x + numbers[2], y + numbers[3]],
    }[kind];
    const middle = { x: (x + fromX) / 2, y: (y + fromY) / 2 };
    return 'HV'.includes(kind)
      ? [{ kind, ...around(middle, Math.abs(x - fromX) || 3, Math.abs(y - fromY) || 3) }]
      : [];
  });
}

function faultsIn(picks) {
  const arrows = arrowsOf(picks).map((arrow) => {
    const { path, label } = shapeOf(picks, arrow);
    return { ...arrow, runs: runsOf(path), label: around(label, CHIP_SIZE, CHIP_SIZE) };
  });
  const boxes = [...new Set(arrows.flatMap(({ from, to }) => [from, to]))].map((matched) => {
    const place = placeOf(picks, matched);
    return around(place, place.width, place.height);
  });
  const { width, height } = sizeOf(picks);
  const isOutside = ({ left, right, top, bottom }) =>
    left < 0 || right > width || top < 0 || bottom > height;
  return arrows.flatMap((arrow) => {
    const others = arrows.filter((other) => other !== arrow);
    const strangers = others.filter(({ to }) => to !== arrow.to).flatMap(({ runs }) => runs);
    const faults = {
      'is off the picture': [arrow.label, ...arrow.runs].some(isOutside),
      'touches a box': [arrow.label, ...arrow.runs].some((part) =>
        boxes.some((box) => meet(part, box)),
      ),
      'has its label covered': others
        .flatMap(({ label, runs }) => [label, ...runs])
        .some((part) => meet(part, arrow.label)),
      'shares a line with an arrow to another box': arrow.runs.some((run) =>
        strangers.some((other) => other.kind === run.kind && meet(run, other)),
      ),
    };
    return Object.keys(faults)
      .filter((fault) => faults[fault])
      .map((fault) => `${picks.user}-${picks.computer}: ${arrow.from}+${arrow.colour} ${fault}`);
  });
}

test.each(sample([false, true]))(
  'in every diagram, each label is clear and each arrow can be followed (wide: %s)',
  (isWide) => {
    const layouts = ALL_PAIRS.map((pair) => ({ ...pair, isWide }));
    expect(layouts.flatMap(faultsIn).slice(0, 10)).toEqual([]);
  },
  60_000,
);
