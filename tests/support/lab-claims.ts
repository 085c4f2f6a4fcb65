import { compareFractions as compare, formatFraction } from '../../src/colours/odds/fraction.ts';
import { oddsOf } from '../../src/colours/odds/odds.ts';
import { allRuns } from '../../src/colours/sequence.ts';
import { range } from '../../src/shared/lists.ts';
import { solveRace, toNumber } from './races.ts';

// Each sentence that the lab can show, with a check of it that does not use the lab's solver.

const HALF = [1n, 2n];
const solved = new Map();

function statesOf(user, computer, heads) {
  const key = `${user} ${computer} ${heads}`;
  if (!solved.has(key)) solved.set(key, solveRace({ user, computer, heads }));
  return solved.get(key);
}

const chanceOf = (run, rival, heads) => statesOf(run, rival, heads)[0].user;
const waitOf = (run, { heads }) => statesOf(run, run, heads)[0].tosses;
const rivalOf = ({ user, computer }, run) => (run === user ? computer : user);
/** 1 if the run is the favourite, -1 if its rival is, and 0 if the race is even. */
const leadOf = (race, run = race.user, heads = race.heads) =>
  compare(chanceOf(run, rivalOf(race, run), heads), HALF);
const waitGap = (race) => compare(waitOf(race.user, race), waitOf(race.computer, race));
const coinAt = (percent) => [BigInt(Math.round(100 * percent)), 10_000n];
const EVERY_COIN = range(15).map((step) => coinAt(1 + 7 * step));
const isFair = ({ heads }) => compare(heads, HALF) === 0;
const isFor = ({ user, computer }, run) => run === user || run === computer;
const isForCards = ({ user, computer }) =>
  user.length === computer.length && user.length >= 3 && user.length <= 5;
const hasRing = (race) => isFair(race) && race.user.length >= 3;
const sideOf = (race) => ['computer', 'even', 'user'][leadOf(race) + 1];
const always = () => true;

function atOnce(run, { heads: [top, bottom] }) {
  const count = (toss) => BigInt(run.split(toss).length - 1);
  return [top ** count('R') * (bottom - top) ** count('B'), bottom ** BigInt(run.length)];
}

const overlapsOf = (run, other) =>
  range(other.length).filter((index) => run.endsWith(other.slice(0, index + 1)));
const conway = (run, other) => overlapsOf(run, other).reduce((all, index) => all + 2 ** index, 0);

const isBest = (reply, user, heads) =>
  reply.length === user.length &&
  allRuns(user.length).every(
    (it) => it === user || compare(chanceOf(user, reply, heads), chanceOf(user, it, heads)) <= 0,
  );

/** Whether a printed figure is this fraction: exactly, unless it is marked as rounded. */
function shows(text, fraction) {
  const value = toNumber(fraction) * (text.endsWith('%') ? 100 : 1);
  const printed = Number(text.replace(/[≈<>,%]/g, ''));
  if (text.includes('/')) return compare(text.split('/').map(BigInt), fraction) === 0;
  if (text.startsWith('<')) return value > 0 && value < printed;
  if (text.startsWith('>')) return value > printed && compare(fraction, [1n, 1n]) < 0;
  if (text.startsWith('≈'))
    return Math.abs(printed - value) <= (text.includes('.') ? 0.0501 : 0.501);
  return compare([BigInt(Math.round(10 * printed)), 10n], fraction) === 0;
}

function showsOdds(race, words) {
  if (words === 'even') return leadOf(race) === 0;
  const [, hedge, top, bottom, run] = /^(about |just over )?([\d.,]+) to (\d+) for (\w+)$/.exec(
    words,
  );
  const [wins, whole] = chanceOf(run, rivalOf(race, run), race.heads);
  if (!isFor(race, run) || leadOf(race, run) <= 0) return false;
  if (!hedge) return `${top} ${bottom}` === `${wins} ${whole - wins}`;
  return Math.abs(top.replaceAll(',', '') / toNumber([wins, whole - wins]) - 1) < 0.0051;
}

function showsWorking({ user, computer, heads }, box, ...figures) {
  const chances = new Map(statesOf(user, computer, heads).map((it) => [it.matched, it.user]));
  chances.set(user, [1n, 1n]).set(computer, [0n, 1n]);
  const after = (tosses) => chances.get(tosses) ?? after(tosses.slice(1));
  const from = box === 'Start' ? '' : box;
  const tails = [heads[1] - heads[0], heads[1]];
  const values = [heads, after(`${from}R`), tails, after(`${from}B`), chances.get(from)];
  return values.every((value, index) => shows(figures[index], value));
}

function showsChange(race, hedge, percent, run) {
  const [below, at, above] = [-0.05, 0, 0.05].map((step) =>
    leadOf(race, run, coinAt(+percent + step)),
  );
  return below <= 0 && above >= 0 && below < above && (at === 0) === (hedge === 'exactly');
}

function showsRing({ user, heads }, chain, again) {
  const runs = [...chain.split(', '), again];
  const beats = (run, before) =>
    isBest(run, before, heads) && compare(chanceOf(run, before, heads), HALF) > 0;
  return (
    runs[0] === user &&
    runs.indexOf(again) < runs.length - 1 &&
    runs.slice(1).every((run, place) => beats(run, runs[place]))
  );
}

const packWins = (user, computer) =>
  oddsOf({ user, computer, scoring: 'tricks' }).probability.computer;
const COUNTS = ['toss', 'two', 'three', 'four', 'five'];

/** Keeps a run that a sentence names, for the sentences that follow it. */
function keep(race, name, run) {
  race[name] = run;
  return true;
}

export const CLAIMS = [
  // These say what the page is, or what to do.
  [
    /^(Race two runs of tosses|In Penney’s game, two players|Tap a toss|Bend the coin|Drag the slider|Now try it with cards)/,
    always,
  ],
  [/^(Predict: which|Then toss to test it|Every toss follows an arrow|See the answer)/, always],
  [
    /^(The diagram as a table|Each box is how much|Your chance comes from the two boxes|A race also turns on)/,
    always,
  ],
  [/^(With a fair coin, try|How long each pick takes alone|The best reply$)/, always],
  [
    /^The surprise is THTH against HTHH: the longer wait usually wins\.$/,
    () => {
      const race = { user: 'BRBR', computer: 'RBRR', heads: HALF };
      return leadOf(race) === 1 && waitGap(race) === 1;
    },
  ],
  [/^The card game takes two picks of the same length/, (race) => !isForCards(race)],

  [/^The race is (.+)$/, showsOdds],
  [/^You predicted that\.$/, (race) => race.guess === sideOf(race)],
  [/^That is not what you predicted\.$/, (race) => !!race.guess && race.guess !== sideOf(race)],
  [
    /^Your chance with (\w+) is exactly (\S+)\.$/,
    ({ user, computer, heads }, run, text) =>
      run === user && text === formatFraction(chanceOf(user, computer, heads)),
  ],
  [
    /^The mean number of tosses in a race is (\S+)\.$/,
    ({ user, computer, heads }, text) => shows(text, statesOf(user, computer, heads)[0].tosses),
  ],
  [
    /^(\w+) wins only if it opens the race\.$/,
    (race, run) =>
      keep(race, 'opener', run) &&
      compare(chanceOf(run, rivalOf(race, run), race.heads), atOnce(run, race)) === 0,
  ],
  [
    /^After any other start, (\w+) must come up first/,
    (race, run) => run === rivalOf(race, race.opener),
  ],
  [/^At (\w+), it is (\S+) × (\S+) \+ (\S+) × (\S+), which makes (\S+)\.$/, showsWorking],

  [
    /^This race is even with every coin\.$/,
    (race) => EVERY_COIN.every((it) => leadOf(race, race.user, it) === 0),
  ],
  [
    /^From 1% red to 99%, (\w+) is never the favourite\.$/,
    (race, run) => EVERY_COIN.every((it) => leadOf(race, run, it) <= 0),
  ],
  [/^At 1% red, (\w+) is the favourite\.$/, (race, run) => leadOf(race, run, coinAt(1)) === 1],
  [/^At (exactly|about) ([\d.]+)% the race is even, and then (\w+) takes over\.$/, showsChange],

  [
    /^Equally likely is not equally quick$/,
    (race) =>
      compare(atOnce(race.user, race), atOnce(race.computer, race)) === 0 && waitGap(race) !== 0,
  ],
  [
    /^In the long run, (\w+) comes once in (\S+) tosses\.$/,
    (race, run, text) => keep(race, 'run', run) && shows(text, atOnce(run, race).toReversed()),
  ],
  [
    /^But it overlaps itself: (\w+) holds it twice\.$/,
    ({ run }, both) =>
      both.startsWith(run) &&
      both.endsWith(run) &&
      both.length > run.length &&
      both.length < 2 * run.length,
  ],
  [
    /^So it comes in clumps, and the wait for the first is longer\.$/,
    (race) => compare(waitOf(race.run, race), atOnce(race.run, race).toReversed()) === 1,
  ],
  [
    /^It cannot overlap itself, so that is also the wait for the first\.$/,
    (race) =>
      overlapsOf(race.run, race.run).length === 1 &&
      compare(waitOf(race.run, race), atOnce(race.run, race).toReversed()) === 0,
  ],
  [
    /^Alone, (\w+) takes (\S+) tosses on average, and (\w+) takes (\S+)\.$/,
    (race, mine, myWait, theirs, theirWait) =>
      shows(myWait, waitOf(mine, race)) && shows(theirWait, waitOf(theirs, race)),
  ],
  [/^Their race is even\.$/, (race) => leadOf(race) === 0],
  [
    /^The waits are equal, yet the race is not even\.$/,
    (race) => waitGap(race) === 0 && leadOf(race) !== 0,
  ],
  [/^Yet here the slower pick is the favourite!$/, (race) => waitGap(race) * leadOf(race) === 1],
  [/^Here the quicker pick is the favourite/, (race) => waitGap(race) * leadOf(race) === -1],

  [
    /^The best reply steals your first (\w+)$/,
    (race, count) => keep(race, 'steals', true) && COUNTS[race.user.length - 2] === count,
  ],
  [
    /no reply of the same length does better against (\w+) than (\w+)\.$/,
    (race, run, best) =>
      keep(race, 'best', best) &&
      run === race.user &&
      isBest(best, run, race.heads) &&
      !!race.steals === best.endsWith(run.slice(0, -1)),
  ],
  [/^That race is (.+)\.$/, (race, words) => showsOdds({ ...race, computer: race.best }, words)],
  [
    /^It ends with (\w+), which you must get before you can finish\.$/,
    ({ user, best }, start) => best.endsWith(start) && user.slice(0, -1) === start,
  ],
  [
    /^(Unless that opens the race, some toss|What finishes the reply only starts you)/,
    ({ steals }) => steals,
  ],
  [
    /^If that was (\w+), the reply has won while you are still one short\.$/,
    ({ user, best }, word) => best === word[0].toUpperCase() + user.slice(0, -1),
  ],
  [
    /^You (can|cannot) do the same back: it begins with (\w+), and you end with (\w+)\.$/,
    ({ user, best }, can, begins, ends) =>
      best.startsWith(begins) &&
      user.endsWith(ends) &&
      (can === 'can') === user.endsWith(best.slice(0, -1)),
  ],
  [
    /^Over a whole pack, (\w+) wins more games/,
    (race, run) => isFair(race) && packWins(race.user, run) > packWins(race.user, race.best),
  ],
  [
    /^The rule for three: to answer any pick, flip its middle toss/,
    ({ user, heads }) =>
      user.length === 3 &&
      allRuns(3).every((run) => isBest((run[1] === 'R' ? 'B' : 'R') + run.slice(0, 2), run, heads)),
  ],

  // Conway's method, and the gamblers who explain it, are worded for a fair coin.
  [
    /^(Conway’s numbers give|For a fair coin, John Conway|Lay the end of one|Score 1 if|The table does it)/,
    isFair,
  ],
  [
    /^(Overlapping yourself|Ending with your rival’s|Take one from the other|Why does that work)/,
    isFair,
  ],
  [
    /^(Before every toss, a new gambler|When the race ends, those|The bets are fair|That is as true of|Set the two crowds)/,
    isFair,
  ],
  [
    /^(\w+) over itself, less \1 over (\w+): (\d+) − (\d+) = (\d+) for \2$/,
    (_, run, rival, own, crossed, left) =>
      +own === conway(run, run) && +crossed === conway(run, rival) && own - crossed === +left,
  ],
  [/^So the race is (.+)\.$/, showsOdds],
  [
    /^With no rival, it gives the waits of step 1/,
    (race) =>
      [race.user, race.computer].every((run) =>
        shows(`${2 * conway(run, run)}`, waitOf(run, race)),
      ),
  ],

  // A test of every pick backs what these say of them all.
  [
    /^(No pick of \d is best|Because it has a start|Every pick has|Each beats the one before)/,
    hasRing,
  ],
  [
    /^(It is rock, paper, scissors|Whoever picks second|Each arrow runs from a best reply)/,
    hasRing,
  ],
  [/^So why not pick (\w+) yourself\?$/, ({ best }, run) => run === best],
  [/^Go from best reply to best reply: (.+), and then (\w+) again\.$/, showsRing],

  // lab-games.test.ts checks this step's figures, for every pair that it is shown for.
  [
    /^(A game repeats|The card game does not stop|A pick’s edge|One race is|Over 52 tosses|Over 208|From 10 tosses|\w+’s chance of winning|With 52 cards|A pack is not quite|Compare the two|From the left)/,
    (race) => isFair(race) && isForCards(race),
  ],
  [
    /^Each trick is a race, 52 cards have room for about (\d+),/,
    ({ user, computer, heads }, count) =>
      Math.abs(52 / toNumber(statesOf(user, computer, heads)[0].tosses) - count) < 1,
  ],
];
