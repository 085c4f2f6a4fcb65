import { tryParse } from '../../../shared/bad-input.ts';
import { at } from '../../../shared/lists.ts';
import { checkLinkedSeed, parseKeyword, parseWhole, readLinked } from '../../../shared/text.ts';
import { type Problem, problemIn } from '../../../shared/ui/problem.tsx';
import type { SetUp } from '../../links/set-up.ts';
import {
  type PickMethod,
  parseScoring,
  pickMethodOf,
  SCORINGS,
  type Scoring,
  STRATEGIES,
  type Strategy,
  toMatchUp,
} from '../../match-up.ts';
import {
  allSequences,
  type Colour,
  coloursOf,
  nameColour,
  parseColour,
  parseSequence,
  resize,
  type Sequence,
  toSequence,
  withLength,
} from '../../sequence.ts';

/** The form's state. The text fields hold whatever was typed, valid or not. */
export interface FormChoices {
  readonly colours: readonly Colour[];
  readonly opponent: Strategy;
  readonly computer: string;
  readonly scoring: Scoring;
  readonly seed: string;
  readonly deck: string;
}

const DEFAULT_PICK = withLength([], 5);

/** Fills the form from a link's query or a refused post. What cannot be read gets its default. */
export function choicesFrom(sent: ReadonlyMap<string, string>): FormChoices {
  const text = (name: string): string => sent.get(name) ?? '';
  const word = <T extends string>(name: string, words: readonly T[]): T | undefined =>
    tryParse(() => parseKeyword(text(name), words));
  const strategy = word('computer', STRATEGIES);
  return {
    colours: coloursFrom(text),
    opponent: strategy ?? word('opponent', STRATEGIES) ?? 'random',
    computer: strategy ? '' : text('computer'),
    scoring: word('scoring', SCORINGS) ?? 'tricks',
    seed: text('seed'),
    deck: text('deck'),
  };
}

export function choicesOf({ user, opponent, scoring, seed, deck }: SetUp): FormChoices {
  const pick = { [typeof user === 'number' ? 'length' : 'user']: String(user) };
  const fields = {
    ...pick,
    computer: opponent,
    scoring,
    seed: seed ?? '',
    deck: deck?.join(' ') ?? '',
  };
  return choicesFrom(new Map(Object.entries(fields)));
}

function coloursFrom(text: (name: string) => string): readonly Colour[] {
  const user = readSequence(text('user'));
  if (user) return coloursOf(user);
  const picked = DEFAULT_PICK.map((_, i) => tryParse(() => parseColour(text(`colour${i + 1}`))));
  const rival = readSequence(text('computer'));
  if (rival && !picked.some(Boolean)) return pickAgainst(rival);
  const length = Math.max(3, Number(text('length')) || 0, picked.findLastIndex(Boolean) + 1);
  return DEFAULT_PICK.slice(0, length).map((colour, i) => picked[i] ?? colour);
}

/** A default pick that differs from `rival`. Finding a good reply is left to the visitor. */
export function pickAgainst(rival: Sequence): readonly Colour[] {
  const colours = DEFAULT_PICK.slice(0, rival.length);
  return colours.join('') === rival ? colours.map(() => 'R') : colours;
}

export function readSequence(text: string): Sequence | undefined {
  return tryParse(() => parseSequence(text));
}

/** Resizes the pick, and the computer's sequence too if the two had the same length. */
export function atLength({ colours, computer }: FormChoices, length: number): Partial<FormChoices> {
  const pick = withLength(colours, length);
  const rival = readSequence(computer);
  if (rival?.length !== colours.length) return { colours: pick };
  const resized = resize(rival, length);
  return { colours: pick, computer: resized === pick.join('') ? suggestPick(pick) : resized };
}

/** A random sequence other than the pick. The permalink records it, so it needs no seed. */
export function suggestPick(colours: readonly Colour[]): Sequence {
  const others = allSequences(colours.length).filter((each) => each !== colours.join(''));
  return at(others, at(crypto.getRandomValues(new Uint32Array(1)), 0) % others.length);
}

export function chosenMethod({ computer, opponent }: FormChoices): PickMethod {
  return pickMethodOf(computer.trim() || opponent);
}

/** The fields that the form would post without JavaScript. */
export function fieldsOf({ colours, ...rest }: FormChoices): Record<string, string> {
  const picks = colours.map((colour, i) => [`colour${i + 1}`, nameColour(colour)]);
  return { ...Object.fromEntries(picks), ...rest };
}

/** Checks the two picks against each other, so that a clash is reported without a request. */
export function clashProblem({ colours, computer, scoring }: FormChoices): Problem | undefined {
  const rival = readSequence(computer);
  return rival && problemIn(() => toMatchUp(toSequence(colours), rival, scoring));
}

/** A radio button cannot show a bad value from a link, so these fields are checked on load. */
const LINK_PARSERS: Readonly<Record<string, (text: string) => unknown>> = {
  user: parseSequence,
  opponent: (text) => parseKeyword(text, STRATEGIES),
  scoring: parseScoring,
  seed: checkLinkedSeed,
  length: (text) => parseWhole(text, 3, 5),
};

/** Reports a bad link, which would otherwise silently set up a different game. */
export function linkProblem(query: ReadonlyMap<string, string>): Problem | undefined {
  return problemIn(() => {
    for (const [name, read] of Object.entries(LINK_PARSERS)) readLinked(query, name, read);
  });
}
