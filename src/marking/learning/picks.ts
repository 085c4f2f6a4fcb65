import type { Side } from '../../colours/match-up.ts';
import { ENGLISH } from '../../colours/reading/languages.ts';
import { gapsOf, type Phrase, phrasesOf } from '../../colours/reading/phrases.ts';
import { type ColourWords, vocabularyOf } from '../../colours/reading/vocabulary.ts';
import { at, commonest, range, tally } from '../../shared/lists.ts';
import type { Sample } from './checks.ts';
import { type ColourRun, ownerOf, runsIn } from './colour-runs.ts';

// A program prints each pick in the same place in every game. This file finds the places that hold
// runs of colours, and play.ts tests them against the tricks.

/** A place in the output that may hold a pick, with the run that each game has there. */
export interface PickSlot {
  readonly runs: readonly (ColourRun | undefined)[];
  /** The side that its label names, if the label's words are known. */
  readonly owner: Side | undefined;
  readonly varies: boolean;
}

/** One way to understand a program's picks. Where `user` is `undefined`, the given pick is meant. */
export interface PickReading {
  /** The gaps of each sample. */
  readonly gaps: readonly Phrase[][][];
  readonly user: PickSlot | undefined;
  readonly computer: PickSlot;
  /** Where the program seems to say what the user chose. */
  readonly statedUser: PickSlot | undefined;
}

const MOST_SLOTS = 4;

interface SlotLayout {
  readonly gaps: readonly Phrase[][][];
  readonly slots: readonly PickSlot[];
}

/** Yields each way to read the picks, the likeliest first. */
export function* pickReadings(samples: readonly Sample[]): Generator<PickReading> {
  const language =
    commonest(samples.map(({ printout }) => printout.vocabulary.language)) ?? ENGLISH;
  const layOut = (words?: ColourWords): SlotLayout => {
    const vocabulary = vocabularyOf(language, words);
    const gaps = samples.map(({ printout }) => gapsOf(printout, phrasesOf(printout, vocabulary)));
    return { gaps, slots: slotsIn(gaps) };
  };
  const known = layOut();
  yield* readingsOf(known, samples);
  if (known.slots.filter(({ varies }) => varies).length >= 2) return;

  const bestEcho = ({ slots }: SlotLayout): number =>
    Math.max(0, ...slots.map((slot) => countMatches(slot, samples)));
  const learned = colourWordsIn(samples).map(layOut);
  for (const each of learned.sort((a, b) => bestEcho(b) - bestEcho(a)))
    yield* readingsOf(each, samples);
}

/** In how many games a slot holds the pick that was given. */
function countMatches({ runs }: PickSlot, samples: readonly Sample[]): number {
  return samples.filter(({ given }, index) => given === runs[index]?.colours).length;
}

function readingsOf({ gaps, slots }: SlotLayout, samples: readonly Sample[]): PickReading[] {
  const isGiven = samples.every(({ given }) => given);
  const likelyUser = (slot: PickSlot): number =>
    countMatches(slot, samples) + (slot.varies && slot.owner === 'user' ? samples.length : 0);
  const [first] = slots.toSorted((a, b) => likelyUser(b) - likelyUser(a));
  const statedUser =
    first && (!isGiven || likelyUser(first) > samples.length / 3) ? first : undefined;
  if (statedUser && slots.length === 1) return [];

  const likelyComputer = (slot: PickSlot): number =>
    2 * Number(slot.varies) + Number(slot.owner === 'computer') - 4 * Number(slot === statedUser);
  const users = [...new Set([statedUser ?? [], slots].flat())];
  return slots
    .toSorted((a, b) => likelyComputer(b) - likelyComputer(a))
    .flatMap((computer): PickReading[] => [
      ...(isGiven ? [{ gaps, computer, user: undefined, statedUser }] : []),
      ...users
        .filter((user) => user !== computer)
        .map((user) => ({ gaps, computer, user, statedUser: user })),
    ]);
}

/** Finds slots before the first card, counted from the start, and after the last, from the end. */
function slotsIn(games: readonly Phrase[][][]): PickSlot[] {
  const whole = (runs: ColourRun[]): ColourRun[] =>
    runs.filter(({ colours }) => colours.length > 2);
  const openings = games.map((gaps) => whole(runsIn(at(gaps, 0))));
  const closings = games.map((gaps) => whole(runsIn(gaps.at(-1) ?? [], { hasPrompts: false })));
  const slotAt = (lists: readonly ColourRun[][], index: number): PickSlot[] => {
    const runs = lists.map((list) => list.at(index));
    if (runs.filter(Boolean).length < 0.9 * runs.length) return [];
    const owner = commonest(
      lists.map((list) => ownerOf(list, index < 0 ? list.length + index : index)),
    );
    return [{ runs, owner, varies: new Set(runs.flatMap((run) => run?.colours ?? [])).size > 1 }];
  };
  const opening = range(2 * MOST_SLOTS).flatMap((index) => slotAt(openings, index));
  const closing = [-2, -1].flatMap((index) => slotAt(closings, index));
  const varying = opening.filter(({ varies }) => varies);
  return (varying.length >= 2 ? varying : [...opening, ...closing]).slice(-MOST_SLOTS);
}

/** Guesses the words for the colours. A pick such as RRR prints one of them three times running. */
function colourWordsIn(samples: readonly Sample[]): ColourWords[] {
  const tripled = samples.flatMap(({ printout: { tokens } }) => {
    const opening = tokens.slice(
      0,
      tokens.findIndex(({ kind }) => kind === 'card'),
    );
    const text = opening.map((token) => token.text.toLowerCase()).join(' ');
    const found = text.slice(-2000).matchAll(/(?:^| )([^\s\d.:!?]{1,20}?) ?\1 ?\1(?= |$)/gu);
    return Array.from(found, ([, word = '']) => word);
  });
  const words = [...tally(tripled)]
    .sort(([, a], [, b]) => b - a)
    .map(([word]) => word)
    .slice(0, 3);
  return words.flatMap((red) =>
    words.flatMap((black): ColourWords[] => (red === black ? [] : [[red, black]])),
  );
}
