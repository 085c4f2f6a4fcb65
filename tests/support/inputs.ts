import { readdirSync } from 'node:fs';
import { expect } from 'vitest';
import { fixtureText } from './fixtures.ts';

/** The pack of the seed `hello`, as programs and people write it. */
export const INPUTS = readdirSync('tests/fixtures/inputs').map((name) => ({
  name,
  path: `tests/fixtures/inputs/${name}`,
  picks: name.startsWith('transcript-') ? {} : { user: 'RBR', computer: 'RRB' },
}));

const EXPECTED = fixtureText('inputs/expected.txt');
const coloursOnly = (text) => text.replace(/\w+[♥♦]/g, 'R').replace(/\w+[♠♣]/g, 'B');

/** `remarks` is the refusal or the notes. */
export function expectStatedResult(name, transcript, remarks) {
  if (name === 'colours-01.txt') return expect(remarks).toContain('which is red');
  if (name !== 'colours-RB.txt') return expect(transcript).toBe(EXPECTED);
  expect(coloursOnly(transcript)).toBe(coloursOnly(EXPECTED));
  expect(remarks).toContain('filled in');
}
