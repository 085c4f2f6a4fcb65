import * as fc from 'fast-check';
import { PACK } from '../../src/cards/card.ts';
import { parseSeed } from '../../src/cards/seed.ts';
import { allSequences, rivalsOf } from '../../src/colours/sequence.ts';

fc.configureGlobal({ seed: 52, numRuns: 200 });

export const seeds = fc
  .oneof(fc.string({ unit: 'binary', maxLength: 40 }), fc.stringMatching(/^[\w-]{1,20}$/))
  .filter((text) => text.trim() !== '' && !/\p{Cc}/u.test(text))
  .map(parseSeed);

export const decks = fc.shuffledSubarray([...PACK], { minLength: 52 });

export const sequences = fc
  .constantFrom(3, 4, 5)
  .chain((length) => fc.constantFrom(...allSequences(length)));

export const matchUps = sequences.chain((user) =>
  fc.record({
    user: fc.constant(user),
    computer: fc.constantFrom(...rivalsOf(user)),
    scoring: fc.constantFrom('tricks', 'cards'),
  }),
);

export { fc };
