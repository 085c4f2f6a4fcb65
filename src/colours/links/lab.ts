import { parseSeed, type Seed } from '../../cards/seed.ts';
import { checkLinkedSeed, parseCount, readLinked } from '../../shared/text.ts';
import { type Faces, facesIn, formatLetters } from '../faces.ts';
import { type Picks, pickMethodOf, toMatchUp } from '../match-up.ts';
import { bestInRace } from '../odds/race.ts';
import { MOST_TOSSES } from '../odds/tosses.ts';
import { parseSequence, parseTosses, type Sequence } from '../sequence.ts';

export interface LabState {
  readonly user: Sequence;
  /** If this is undefined, the computer plays the best reply to the user's pick. */
  readonly computer: Sequence | undefined;
  readonly faces: Faces;
  readonly seed: Seed;
  readonly tosses: number;
}

export const DEFAULT_LAB: LabState = {
  user: parseSequence('RBR'),
  computer: undefined,
  faces: 'colours',
  seed: parseSeed('penney'),
  tosses: 0,
};

export function picksIn({ user, computer }: LabState): Picks {
  return { user, computer: computer ?? bestInRace(user) };
}

/**
 * Gives a link such as `/why?user=HTH&tosses=10`, whose letters also choose colours or coins. This
 * format must never change.
 */
export function formatLab({ user, computer, faces, seed, tosses }: LabState): string {
  const query = new URLSearchParams({
    user: formatLetters(user, faces),
    ...(computer && { computer: formatLetters(computer, faces) }),
    ...(seed !== DEFAULT_LAB.seed && { seed }),
    ...(tosses > 0 && { tosses: String(tosses) }),
  });
  return `/why?${query}`;
}

export function parseLab(query: ReadonlyMap<string, string>): LabState {
  const user = readLinked(query, 'user', parseTosses) ?? DEFAULT_LAB.user;
  const computer = readLinked(query, 'computer', (text) =>
    pickMethodOf(text) === 'best'
      ? undefined
      : toMatchUp(user, parseTosses(text), 'tricks').computer,
  );
  return {
    user,
    computer,
    faces: readLinked(query, 'user', facesIn) ?? DEFAULT_LAB.faces,
    seed: readLinked(query, 'seed', (text) => parseSeed(checkLinkedSeed(text))) ?? DEFAULT_LAB.seed,
    tosses: readLinked(query, 'tosses', (text) => parseCount(text, 0, MOST_TOSSES)) ?? 0,
  };
}
