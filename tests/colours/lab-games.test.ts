import { h } from 'preact';
import { renderToString } from 'preact-render-to-string';
import { expect, test } from 'vitest';
import { createCounter, oddsOf } from '../../src/colours/odds/odds.ts';
import { fairRace } from '../../src/colours/odds/race.ts';
import { allSequences, rivalsOf } from '../../src/colours/sequence.ts';
import { LongGamesStep } from '../../src/colours/ui/lab/steps/long-games.tsx';
import { solveRace, toNumber } from '../support/races.ts';
import { sample } from '../support/suite.ts';

// The lab's step on longer games is read back, and held against a count of that very size.

const LENGTHS = sample([3, 4, 5], 2);
const pairsOf = (length) =>
  allSequences(length).flatMap((user) => rivalsOf(user).map((computer) => ({ user, computer })));

const textOf = (step, pair) =>
  renderToString(h(step, { pair: { ...fairRace(pair), faces: 'colours' }, number: 5 }))
    .replace(/<(svg|table|figure).*?<\/\1>/g, ' ')
    .replace(/<[^>]+>/g, '')
    .replaceAll('−', '-');

/** The parts of a sentence that must be there. */
function read(text, pattern) {
  expect(text).toMatch(pattern);
  return pattern.exec(text).slice(1);
}

const chanceOf = (user, computer) => toNumber(solveRace(fairRace({ user, computer }))[0].user);
const leadOf = (pick, rival) => Number((2 * chanceOf(pick, rival) - 1).toFixed(6));
const otherOf = ({ user, computer }, pick) => (pick === user ? computer : user);

function expectOdds(words, pair) {
  const [, top, bottom, favourite] = /(\d+) to (\d+) for (\w+)/.exec(words) ?? [0, 1, 1, pair.user];
  expect(words === 'even').toBe(leadOf(pair.user, pair.computer) === 0);
  expect(+top).toBeGreaterThanOrEqual(+bottom);
  expect(chanceOf(favourite, otherOf(pair, favourite))).toBeCloseTo(top / (+top + +bottom), 6);
}

test.each(LENGTHS)('of %i: each figure and trend of a longer game', (length) => {
  const counters = Object.fromEntries(
    [10, 52, 208].map((size) => [size, createCounter({ source: 'coins', size })]),
  );
  const expectNear = (printed, share) => expect(Math.abs(printed - 100 * share)).toBeLessThan(0.1);
  const trends = new Set();
  for (const pair of pairsOf(length)) {
    const text = textOf(LongGamesStep, pair).replace(/&lt;|>|%/g, '');
    const [odds, name, lead] = read(
      text,
      /One race is ([\w ]+), so (\w+) has an edge of ([\d.]+) points/,
    );
    const rival = otherOf(pair, name);
    expectOdds(odds, pair);
    expectNear(lead, leadOf(name, rival));

    const gamesOver = (tosses) => {
      const { user, computer, draw } = oddsOf(
        { user: name, computer: rival, scoring: 'tricks' },
        counters[tosses],
      ).probability;
      return { wins: user, losses: computer, draws: draw, edge: user - computer };
    };
    for (const [opening, tosses] of [
      [`Over 52 tosses, ${name}`, 52],
      ['Over 208, it', 208],
      [`With 52 cards, ${name}`],
    ]) {
      const said = read(
        text,
        new RegExp(`${opening} wins (\\S+) and loses (\\S+), an edge of (\\S+) points`),
      );
      for (const [index, key] of ['wins', 'losses', 'edge'].entries())
        expectNear(said[index], gamesOver(tosses)[key]);
    }

    const subjects = {
      edge: 'From 10 tosses to 208, that edge',
      losses: `${rival}’s chance of winning`,
      draws: 'of a draw',
    };
    for (const [key, subject] of Object.entries(subjects)) {
      const [trend, from, to = from] = read(
        text,
        new RegExp(`${subject} (\\w+) (?:from|at) (-?\\d+\\.\\d)(?: to (-?\\d+\\.\\d))?`),
      );
      const [first, last] = [10, 208].map((tosses) => gamesOver(tosses)[key]);
      expectNear(from, first);
      expectNear(to, last);
      if (trend !== 'stays')
        expect([pair, key, trend]).toEqual([pair, key, last > first ? 'rises' : 'falls']);
      trends.add(`${key} ${trend}`);
    }
  }
  expect([...trends]).toEqual(
    expect.arrayContaining(['losses rises', 'losses falls', 'edge stays']),
  );
});

test('the weaker pick is said to win more often where draws give way', () => {
  expect(textOf(LongGamesStep, { user: 'RBRRB', computer: 'BRRRB' })).toContain(
    'RBRRB’s chance of winning rises from 16.1% to 36.0%, and the chance of a draw falls',
  );
});
