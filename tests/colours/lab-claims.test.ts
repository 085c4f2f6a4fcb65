import { h } from 'preact';
import { renderToString } from 'preact-render-to-string';
import { expect, test } from 'vitest';
import { bestReply } from '../../src/colours/odds/best-reply.ts';
import { createCounter, oddsOf } from '../../src/colours/odds/odds.ts';
import { allSequences, rivalsOf } from '../../src/colours/sequence.ts';
import { BestReplyStep } from '../../src/colours/ui/lab/steps/best-reply.tsx';
import { ConwayStep } from '../../src/colours/ui/lab/steps/conway.tsx';
import { LongGamesStep } from '../../src/colours/ui/lab/steps/long-games.tsx';
import { NoBestPickStep } from '../../src/colours/ui/lab/steps/no-best-pick.tsx';
import { WaitTimesStep } from '../../src/colours/ui/lab/steps/wait-times.tsx';
import { sample } from '../support/suite.ts';

// Each comparison in the lab's words is read back, and held against figures that are found another
// way: races by following the tosses, and games by a count of that very size.

const LENGTHS = sample([3, 4, 5], 2);
const pairsOf = (length) =>
  allSequences(length).flatMap((user) => rivalsOf(user).map((computer) => ({ user, computer })));

const textOf = (step, pair) =>
  renderToString(h(step, { ...pair, faces: 'colours' }))
    .replace(/<(svg|table|figure).*?<\/\1>/g, ' ')
    .replace(/<[^>]+>/g, '')
    .replaceAll('−', '-');

/** The parts of a sentence that must be there. */
function read(text, pattern) {
  expect(text).toMatch(pattern);
  return pattern.exec(text).slice(1);
}

/** The chance of each partial match, one toss later. */
function afterToss(open, picks) {
  const matchOf = (run) =>
    picks.some((pick) => pick.startsWith(run)) ? run : matchOf(run.slice(1));
  const next = new Map();
  for (const [run, chance] of open) {
    for (const to of [matchOf(`${run}R`), matchOf(`${run}B`)])
      next.set(to, (next.get(to) ?? 0) + chance / 2);
  }
  return next;
}

const races = new Map();

/** The first pick's chance of coming up first, and the mean number of tosses. */
function race(...picks) {
  if (races.has(`${picks}`)) return races.get(`${picks}`);
  const found = { chance: 0, tosses: 0 };
  for (let open = new Map([['', 1]]), left = 1; left > 1e-9; ) {
    found.tosses += left;
    open = afterToss(open, picks);
    found.chance += open.get(picks[0]) ?? 0;
    for (const pick of picks) open.delete(pick);
    left = [...open.values()].reduce((a, b) => a + b);
  }
  races.set(`${picks}`, found);
  return found;
}

const leadOf = (pick, rival) => Number((2 * race(pick, rival).chance - 1).toFixed(6));
const otherOf = ({ user, computer }, pick) => (pick === user ? computer : user);

function expectOdds(words, pair) {
  const [, top, bottom, favourite] = /(\d+) to (\d+) for (\w+)/.exec(words) ?? [0, 1, 1, pair.user];
  expect(words === 'even').toBe(leadOf(pair.user, pair.computer) === 0);
  expect(+top).toBeGreaterThanOrEqual(+bottom);
  expect(race(favourite, otherOf(pair, favourite)).chance).toBeCloseTo(top / (+top + +bottom), 6);
}

test.each(LENGTHS)('of %i: the waits, the slower favourite and Conway’s odds', (length) => {
  for (const pair of pairsOf(length)) {
    const { user, computer } = pair;
    const text = textOf(WaitTimesStep, pair);
    const waits = [user, computer].map((pick) => Math.round(race(pick).tosses));
    expect(text).toContain(
      `${user} takes ${waits[0]} tosses on average, and ${computer} takes ${waits[1]}.`,
    );
    expect([pair, text.includes('the slower pick is the favourite')]).toEqual([
      pair,
      (waits[0] - waits[1]) * leadOf(user, computer) > 0,
    ]);
    expectOdds(read(textOf(ConwayStep, pair), /So the race is ([\w ]+)\./)[0], pair);
  }
});

test.each(LENGTHS)('of %i: the best reply, what it steals, and the ring', (length) => {
  const packWins = (user, computer) =>
    oddsOf({ user, computer, scoring: 'tricks' }).probability.computer;
  const expectBest = (reply, user) =>
    expect(leadOf(reply, user)).toBe(
      Math.max(1e-6, ...rivalsOf(user).map((it) => leadOf(it, user))),
    );
  for (const pair of pairsOf(length)) {
    const { user, computer } = pair;
    const text = textOf(BestReplyStep, pair);
    const [best, stolen] = read(
      text,
      /best reply to \w+ is (\w+).*It ends with (\w+), which is how you begin/,
    );
    expectBest(best, user);
    expect([best.endsWith(stolen), user.startsWith(stolen)]).toEqual([true, true]);
    expect(text.includes('that is chosen above')).toBe(best !== computer);
    const [begins, ends, odds] = read(
      text,
      /begins with (\w+), and you end with (\w+)\. So the race is ([\w ]+)\./,
    );
    expect(begins).not.toBe(ends);
    expectOdds(odds, { user, computer: best });
    const withCards = /Over a whole pack, (\w+) wins more games/.exec(text)?.[1];
    expect(withCards ?? best).toBe(bestReply(user, 'tricks'));
    if (withCards) expect(packWins(user, withCards)).toBeGreaterThan(packWins(user, best));
    expect(text.includes('The rule for three')).toBe(length === 3);
    if (length === 3) expect(best).toBe((user[1] === 'R' ? 'B' : 'R') + user.slice(0, 2));

    const [chain, again] = read(
      textOf(NoBestPickStep, pair),
      /best reply: ([\w, ]+), and then (\w+) again/,
    );
    const picks = [...chain.split(', '), again];
    expect(picks.indexOf(again)).toBeLessThan(picks.length - 1);
    for (const [place, pick] of picks.slice(1).entries()) expectBest(pick, picks[place]);
  }
});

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
