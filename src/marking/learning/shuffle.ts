import {
  type Card,
  formatCard,
  isRed,
  PACK,
  RANKS,
  rankOf,
  SUITS,
  suitOf,
} from '../../cards/card.ts';
import { at, range, sum } from '../../shared/lists.ts';
import type { Judgement, Sample } from './checks.ts';

// A program's unshuffled order is unknown, so each pack is compared with the one before. The limits
// catch a barely mixed pack and allow a slight bias. With 10 packs or more, a fair shuffle breaks
// each limit less than once in a million markings.

export const FEWEST_PACKS = 10;
/** A program seeded from the clock has a new pack after this many milliseconds. */
export const CLOCK_TICK = 1000;

type CardList = readonly Card[];

interface MixingMeasure {
  /** False if it needs the cards themselves, and not only their colours. */
  readonly byColour: boolean;
  readonly of: (pack: CardList, before: CardList) => number;
  readonly fair: number;
  /** How far the mean may be from `fair`. */
  readonly slack: number;
  readonly what: string;
}

const count = (pack: CardList, test: (card: Card, place: number) => boolean): number =>
  pack.filter(test).length;

const MEASURES: readonly MixingMeasure[] = [
  {
    byColour: false,
    of: (pack, before) => count(pack, (card, place) => card === before[place]),
    fair: 1,
    slack: 2,
    what: 'cards lie in the same place as in the pack before',
  },
  {
    byColour: false,
    of: (pack, before) =>
      count(
        pack.slice(0, -1),
        (card, place) => pack[place + 1] === before[before.indexOf(card) + 1],
      ),
    fair: 1,
    slack: 2,
    what: 'cards are followed by the same card as in the pack before',
  },
  {
    byColour: true,
    of: (pack, before) => count(pack, (card, place) => isRed(card) === isRed(at(before, place))),
    fair: 26,
    slack: 6,
    what: 'places have the same colour as in the pack before',
  },
  {
    byColour: true,
    of: (pack) => count(pack.slice(1), (card, place) => isRed(card) !== isRed(at(pack, place))),
    fair: 26,
    slack: 6,
    what: 'cards differ in colour from the one before them',
  },
];

/**
 * Describes how these different packs were barely mixed, or gives `undefined` if they look fair.
 */
export function poorMixing(
  packs: readonly CardList[],
  areColoursAlone = false,
): string | undefined {
  for (const { byColour, of, fair, slack, what } of MEASURES) {
    if (areColoursAlone && !byColour) continue;
    const pairs = range(packs.length - 1);
    const mean =
      sum(pairs.map((index) => of(at(packs, index + 1), at(packs, index)))) / pairs.length;
    if (Math.abs(mean - fair) > slack)
      return `The pack is barely mixed. On average ${Math.round(mean)} ${what}, and a fair shuffle gives ${fair}.`;
  }
  return areColoursAlone ? undefined : (stuckCard(packs) ?? noCardStays(packs));
}

/** A loop that stops one short leaves a card out of the shuffle. */
function stuckCard(packs: readonly CardList[]): string | undefined {
  const first = at(packs, 0);
  const place = first.findIndex((card, index) => packs.every((pack) => pack[index] === card));
  return place < 0
    ? undefined
    : `Card ${place + 1} is ${formatCard(at(first, place))} in every pack, so it is never shuffled.`;
}

/** With fewer packs, a fair shuffle could avoid one of the unshuffled orders by chance. */
const PACKS_FOR_ORDERS = 24;

function permutations(letters: string): string[] {
  if (letters.length < 2) return [letters];
  return [...letters].flatMap((first) =>
    permutations(letters.replace(first, '')).map((rest) => first + rest),
  );
}

/** The likely unshuffled orders: by suit or by rank, with aces low or high, from either end. */
function newPacks(): string[][] {
  const rankings = [RANKS, [...RANKS.slice(1), at(RANKS, 0)]].flatMap((ranks) => [
    ranks,
    ranks.toReversed(),
  ]);
  return permutations(SUITS.join('')).flatMap((suits) =>
    rankings.flatMap((ranks) => [
      [...suits].flatMap((suit) => ranks.map((rank) => rank + suit)),
      ranks.flatMap((rank) => [...suits].map((suit) => rank + suit)),
    ]),
  );
}

/** Swapping each card with an earlier one, and never with itself, leaves none where it began. */
function noCardStays(packs: readonly CardList[]): string | undefined {
  if (packs.length < PACKS_FOR_ORDERS) return undefined;
  const isAvoided = (order: readonly string[]): boolean =>
    packs.every((pack) => pack.every((card, place) => card !== order[place]));
  return newPacks().some(isAvoided)
    ? 'No card ever stays where it was in the new pack, and in a fair shuffle about one does. A card must be able to swap with itself.'
    : undefined;
}

/**
 * In a sorted pack 39 or 48 cards share a rank or suit with the one before. Shuffled, about 15 do.
 */
function isInOrder(pack: CardList): boolean {
  const alike = count(pack.slice(1), (card, place) =>
    [suitOf, rankOf].some((partOf) => partOf(card) === partOf(at(pack, place))),
  );
  return alike >= PACK.length - 13;
}

export const packOf = ({ printout }: Sample): Card[] => printout.cards.map(({ card }) => card);

/** Groups the samples by the pack that they dealt. */
export function byPack(samples: readonly Sample[]): Sample[][] {
  const groups = new Map<string, Sample[]>();
  for (const sample of samples) {
    const key = packOf(sample).join();
    groups.set(key, [...(groups.get(key) ?? []), sample]);
  }
  return [...groups.values()];
}

/** Whether a pack came again too long afterwards for the clock to explain it. */
export function isStuck(group: readonly Sample[]): boolean {
  return (group.at(-1)?.time?.[0] ?? 0) - (group[0]?.time?.[1] ?? 0) >= 2 * CLOCK_TICK;
}

export function judgeShuffle(samples: readonly Sample[]): Judgement {
  const failing = (each: readonly Sample[], message: string): Judgement => ({
    failures: each.map((sample) => ({ sample, message })),
  });
  const groups = byPack(samples);
  const areColoursAlone = samples.some(({ printout }) => printout.isFilledIn);
  if (!areColoursAlone && samples.every((sample) => isInOrder(packOf(sample))))
    return failing(
      samples,
      'The pack is dealt in order, or nearly. Is the shuffled pack the one that is dealt?',
    );
  const stuck = groups.filter(isStuck).flat();
  if (stuck.length > 0)
    return failing(stuck, 'The same pack came again over two seconds later. Is the seed fixed?');
  const hasRepeats = groups.length < samples.length;
  const firsts = groups.map((group) => at(group, 0));
  const compared = hasRepeats ? oncePerTick(firsts) : firsts;
  if (compared.length < FEWEST_PACKS) return { doubt: describeTooFew(compared.length) };
  const fault = poorMixing(compared.map(packOf), areColoursAlone);
  if (fault && hasRepeats && !samples.every(({ time }) => time))
    return { doubt: `${fault} Some packs repeat, so a seed from the clock may be the cause.` };
  return fault ? failing(samples, fault) : {};
}

/**
 * Keeps only runs that are at least a tick apart. A program seeded from the clock may deal nearly
 * the same pack twice within a tick, which must not count as poor mixing.
 */
function oncePerTick(samples: readonly Sample[]): Sample[] {
  let free = Number.NEGATIVE_INFINITY;
  return samples.filter(({ time }) => {
    if (time && time[0] < free) return false;
    if (time) free = time[1] + CLOCK_TICK;
    return true;
  });
}

export function describeTooFew(packs: number): string {
  return `It takes ${FEWEST_PACKS} different packs to tell, and there ${packs === 1 ? 'was' : 'were'} only ${packs}.`;
}
