import { parseSeed, type Seed } from '../../cards/seed.ts';
import { checkLinkedSeed, parseCount, parseKeyword, readLinked } from '../../shared/text.ts';
import { type Faces, facesIn, formatLetters } from '../faces.ts';
import { parseChance } from '../odds/coin.ts';
import { bestInRace, parseReply, type Race } from '../odds/race.ts';
import { MOST_TOSSES } from '../odds/tosses.ts';
import { parseRun, type Run } from '../sequence.ts';

export const GUESSES = ['user', 'computer', 'even'] as const;

export interface LabState {
  readonly user: Run;
  /** If this is undefined, the computer plays the best reply to the user's pick. */
  readonly computer: Run | undefined;
  /** The chance of heads as it was written, which `parseChance` accepts. */
  readonly heads: string;
  readonly faces: Faces;
  readonly seed: Seed;
  readonly tosses: number;
  /** At `predict`, the visitor may guess and toss, but the answer is held back. */
  readonly stage: 'predict' | 'explain';
  /** The side that the visitor expects to win more often. */
  readonly guess: (typeof GUESSES)[number] | undefined;
}

export const DEFAULT_LAB: LabState = {
  user: 'RBR' as Run,
  computer: undefined,
  heads: '1/2',
  faces: 'colours',
  seed: parseSeed('penney'),
  tosses: 0,
  stage: 'explain',
  guess: undefined,
};

/** One run may contain the other, since a visitor's edits can pass through such a pair. */
export function raceIn(lab: LabState): Race {
  const heads = parseChance(lab.heads);
  return { user: lab.user, computer: lab.computer ?? bestInRace(lab.user, heads), heads };
}

/** A guess is about one race, so it is dropped when the race changes. */
export function changeLab(lab: LabState, change: Partial<LabState>): LabState {
  const isNewRace = ['user', 'computer', 'heads'].some((key) => key in change);
  return { ...lab, ...(isNewRace && { guess: undefined }), ...change };
}

/** The link's fields. Their spelling must never change, and the letters choose colours or coins. */
export function labQuery(lab: LabState): Record<string, string> {
  const { user, computer, heads, faces, seed, tosses, stage, guess } = lab;
  return {
    user: formatLetters(user, faces),
    ...(computer && { computer: formatLetters(computer, faces) }),
    ...(heads !== DEFAULT_LAB.heads && { heads }),
    ...(seed !== DEFAULT_LAB.seed && { seed }),
    ...(tosses > 0 && { tosses: String(tosses) }),
    ...(stage !== DEFAULT_LAB.stage && { stage }),
    ...(guess && { guess }),
  };
}

/** Gives a link such as `/why?user=HTH&tosses=10`. */
export function formatLab(lab: LabState): string {
  return `/why?${new URLSearchParams(labQuery(lab))}`;
}

/** Gives the text back once it is known to be a chance. */
export function checkChance(text: string): string {
  parseChance(text);
  return text.trim();
}

export function parseLab(query: ReadonlyMap<string, string>): LabState {
  return {
    user: readLinked(query, 'user', parseRun) ?? DEFAULT_LAB.user,
    computer: readLinked(query, 'computer', parseReply),
    heads: readLinked(query, 'heads', checkChance) ?? DEFAULT_LAB.heads,
    faces: readLinked(query, 'user', facesIn) ?? DEFAULT_LAB.faces,
    seed: readLinked(query, 'seed', (text) => parseSeed(checkLinkedSeed(text))) ?? DEFAULT_LAB.seed,
    tosses: readLinked(query, 'tosses', (text) => parseCount(text, 0, MOST_TOSSES)) ?? 0,
    stage:
      readLinked(query, 'stage', (text) => parseKeyword(text, ['predict', 'explain'])) ??
      DEFAULT_LAB.stage,
    guess: readLinked(query, 'guess', (text) => parseKeyword(text, GUESSES)),
  };
}
