import { parseSeed, type Seed } from '../../cards/seed.ts';
import { checkLinkedSeed, parseCount, readLinked } from '../../shared/text.ts';
import { type Faces, facesIn, formatLetters } from '../faces.ts';
import { type Picks, pickedBy, toMatchUp } from '../match-up.ts';
import { bestInRace } from '../odds/race.ts';
import { MOST_TOSSES } from '../odds/tosses.ts';
import { parseSequence, parseTosses, type Sequence } from '../sequence.ts';

/** All that the lab shows follows from this. */
export interface Lab {
  readonly user: Sequence;
  /** Left out, the reply is the best one, and follows the user's pick. */
  readonly computer: Sequence | undefined;
  readonly faces: Faces;
  readonly seed: Seed;
  readonly tosses: number;
}

export const FIRST_LAB: Lab = {
  user: parseSequence('RBR'),
  computer: undefined,
  faces: 'colours',
  seed: parseSeed('penney'),
  tosses: 0,
};

export function picksIn({ user, computer }: Lab): Picks {
  return { user, computer: computer ?? bestInRace(user) };
}

/** Frozen. Such as `/why?user=HTH&tosses=10`, where the letters also say which faces are shown. */
export function formatLab({ user, computer, faces, seed, tosses }: Lab): string {
  const query = new URLSearchParams({
    user: formatLetters(user, faces),
    ...(computer && { computer: formatLetters(computer, faces) }),
    ...(seed !== FIRST_LAB.seed && { seed }),
    ...(tosses > 0 && { tosses: String(tosses) }),
  });
  return `/why?${query}`;
}

export function parseLab(query: ReadonlyMap<string, string>): Lab {
  const user = readLinked(query, 'user', parseTosses) ?? FIRST_LAB.user;
  const computer = readLinked(query, 'computer', (text) =>
    pickedBy(text) === 'best' ? undefined : toMatchUp(user, parseTosses(text), 'tricks').computer,
  );
  return {
    user,
    computer,
    faces: readLinked(query, 'user', facesIn) ?? FIRST_LAB.faces,
    seed: readLinked(query, 'seed', (text) => parseSeed(checkLinkedSeed(text))) ?? FIRST_LAB.seed,
    tosses: readLinked(query, 'tosses', (text) => parseCount(text, 0, MOST_TOSSES)) ?? 0,
  };
}
