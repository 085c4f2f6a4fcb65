import { at } from '../../shared/lists.ts';
import { type Avatar, type AvatarShape, DARK, oval, pair, shape } from './avatar-shapes.ts';

// A person's face is generated from their name, so it is always the same and differs from their
// friends'. The colours are not lifelike, since a name says nothing of how its owner looks.

const SKINS = ['#c8e67a', '#8fdcc0', '#a9cdf5', '#d3bdf2', '#c3ccd6', '#f7a8d8'];
const HEADS = [
  oval(0, 4, 23, 25),
  oval(0, 5, 26, 22),
  oval(0, 4, 20.5, 27),
  'M-23-10q0-11 12-11h22q12 0 12 11v24q0 14-14 14h-18q-14 0-14-14z',
];
const COLOURS = [
  '#2b2420',
  '#7a4a26',
  '#e3b448',
  '#d1502a',
  '#c9ccd1',
  '#3f6fd1',
  '#d9629a',
  '#3f9a5c',
  '#8a4fb0',
];

const FRINGE = 'M-25 0Q-28-28 0-28T25 0Q21-17 6-18Q-14-12-22-16z';
const CAP = 'M-24-8Q-24-28 0-28T24-8Q18-17 0-17T-24-8z';

/** Each hairstyle has a path behind the head and a path over it. */
const HAIRS: readonly (readonly [behind: string, over: string])[] = [
  ['', FRINGE],
  ['M-29 31Q-36-29 0-29T29 31z', FRINGE],
  [oval(0, -8, 34, 28), CAP],
  [oval(0, -29, 10, 8), CAP],
  [oval(-28, 8, 7, 14) + oval(28, 8, 7, 14), FRINGE],
  ['', 'M-24-8l-4-20 11 6 3-14 9 10 6-11 6 11 9-9 2 14 11-6-5 19Q0-24-24-8z'],
  ['', 'M-7-16l-2-16 5 3 4-8 4 8 5-3-2 16z'],
  ['', 'M-33-15v-4h13v-16h40v16h13v4z'],
];

const LENS = `${oval(10, -2, 8.6)}M3 -2a7 7 0 1 1 14 0a7 7 0 1 1-14 0zM0-3h2v1.6h-2z`;

const EXTRAS: readonly ((colour: string) => AvatarShape[])[] = [
  () => [],
  () => [pair(DARK, LENS)],
  (colour) => [pair(colour, 'M0 30l13-6v12z')],
  () => [shape('#fffaf0', oval(-10, -2, 9.5, 10))],
  () => [pair('#e0605088', oval(15, 10, 5, 3.5))],
];

export function avatarFromName(name: string): Avatar {
  let rest = [...name].reduce(
    (hash, mark) => Math.imul(hash ^ mark.charCodeAt(0), 16777619) >>> 0,
    2166136261,
  );
  function choose<T>(choices: readonly T[]): T {
    const index = rest % choices.length;
    rest = Math.floor(rest / choices.length);
    return at(choices, index);
  }
  const [colour, skin, [behind, over]] = [choose(COLOURS), choose(SKINS), choose(HAIRS)];
  return {
    cry: 'Cheat!',
    head: [
      ...(behind ? [shape(colour, behind)] : []),
      shape(skin, choose(HEADS)),
      shape('#00000026', oval(0, 8, 3.5, 3)),
      shape(colour, over),
      ...choose(EXTRAS)(colour),
    ],
  };
}
