import { h } from 'preact';
import { renderToString } from 'preact-render-to-string';
import { expect, test } from 'vitest';
import { DEFAULT_LAB } from '../../src/colours/links/lab.ts';
import { compareFractions, formatFraction } from '../../src/colours/odds/fraction.ts';
import { bestInRace } from '../../src/colours/odds/race.ts';
import { allRuns } from '../../src/colours/sequence.ts';
import { WhyLab } from '../../src/colours/ui/lab/why.client.tsx';
import { fc } from '../support/arbitraries.ts';
import { CLAIMS } from '../support/lab-claims.ts';
import { races, solveRace } from '../support/races.ts';
import { repeats } from '../support/suite.ts';

// Every sentence on the page must match a claim, and that claim's check must pass. So a new sentence
// fails here until it has a check.

function sentencesOf(lab) {
  return renderToString(h(WhyLab, { origin: '', first: lab }))
    .replace(/<(svg|table|nav|form|label)\b.*?<\/\1>/g, '')
    .replace(
      /<p class="(actions|downloads|latest).*?<\/p>|<span class="step-number">\d<\/span>/g,
      '',
    )
    .replace(/<figure class="felt.*?<figcaption>/g, '')
    .replace(/<\/(p|h1|h2|li|summary|figcaption)>/g, '\n')
    .replace(/<[^>]+>/g, '')
    .replaceAll('&lt;', '<')
    .split(/\n|(?<=[.?!]) /)
    .map((sentence) => sentence.trim())
    .filter(Boolean);
}

const seen = new Set();

function expectTrue(race, more = {}) {
  const lab = { ...DEFAULT_LAB, ...race, heads: formatFraction(race.heads), ...more };
  // What a sentence names for those after it, such as the best reply, is added to this.
  const facts = { ...race, guess: lab.guess };
  for (const sentence of sentencesOf(lab)) {
    const claim = CLAIMS.find(([pattern]) => pattern.test(sentence));
    expect(claim, `No check for: ${sentence}`).toBeDefined();
    const [pattern, check] = claim;
    expect(check(facts, ...pattern.exec(sentence).slice(1)), sentence).toBe(true);
    seen.add(pattern);
  }
}

const EXAMPLES = [
  ['RR', 'BR', 1n, 2n],
  ['RR', 'RB', 1n, 2n],
  ['R', 'B', 1n, 2n],
  ['R', 'BB', 99n, 100n],
  ['RB', 'BR', 500_000_001n, 10n ** 9n],
  ['RBR', 'RRB', 1n, 2n],
  ['RRB', 'BRR', 2n, 3n],
  ['BRBR', 'RBRR', 1n, 2n],
  ['BBRB', 'BBBR', 1n, 2n],
  ['BRRRRR', 'RRRRB', 3n, 5n],
  ['RRRBRB', 'RRRRBB', 7n, 10n],
  ['RRRRBR', 'RRRRRB', 1n, 2n],
  ['BBBBBB', 'BBBBBR', 99n, 100n],
  ['RRRRRR', 'BBBBBB', 1n, 100n],
].map(([user, computer, ...heads], index) => [
  { user, computer, heads },
  [undefined, 'user', 'computer', 'even'][index % 4],
]);

test('every sentence of the lab is true of its race, and every claim is made somewhere', async () => {
  const guesses = fc.constantFrom(undefined, 'user', 'computer', 'even');
  await fc.assert(
    fc.property(races, guesses, (race, guess) => expectTrue(race, { guess })),
    { examples: EXAMPLES, numRuns: repeats(60, 600) },
  );
  expectTrue(EXAMPLES[0][0], { stage: 'predict' });
  expect(CLAIMS.map(([pattern]) => pattern).filter((it) => !seen.has(it))).toEqual([]);
}, 120_000);

test('with a fair coin, every pick of three or more has a start that its best reply steals', () => {
  const heads = [1n, 2n];
  for (const user of [3, 4, 5, 6].flatMap(allRuns)) {
    const computer = bestInRace(user, heads);
    expect(compareFractions(solveRace({ user, computer, heads })[0].user, heads)).toBe(-1);
    expect(computer.slice(1)).toBe(user.slice(0, -1));
  }
});
