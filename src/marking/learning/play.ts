import { toDeck } from '../../cards/deck.ts';
import { playGame } from '../../colours/game.ts';
import { bySide, SIDES, type Side } from '../../colours/match-up.ts';
import type { Term } from '../../colours/reading/phrases.ts';
import { quoteAt } from '../../colours/reading/printout.ts';
import type { Score } from '../../colours/score.ts';
import { formatSequence, parseSequence, rivalsOf, type Sequence } from '../../colours/sequence.ts';
import { at } from '../../shared/lists.ts';
import { EXAMPLE_LINES } from '../doubts.ts';
import { describeClash, endsOf, faultsOfTricks } from '../faults.ts';
import { likelySlip, withSlip } from '../slips.ts';
import type { CheckCode, CheckFailure, Judgement, Sample } from './checks.ts';
import { sidesIn } from './colour-runs.ts';
import { judgeOutcome } from './outcome.ts';
import { type PickReading, type PickSlot, pickReadings } from './picks.ts';
import { judgeScore } from './score.ts';
import { FEWEST_PACKS, packOf } from './shuffle.ts';
import { type GameWithTotals, numbersIn, summariesOf } from './summaries.ts';
import { cuesByTheRules, fallbackCues, type SampleGame, type TrickCues } from './trick-cues.ts';
import { type GameWithWinners, learnWinners } from './winners.ts';

// Learns one program's wording, and judges its play. Each step needs the one before: the picks, the
// cues that end a trick, the names, the totals and the verdict.

export interface PlayJudgement {
  readonly judgements: Partial<Record<CheckCode, Judgement>>;
  /** The games whose tricks could be read. */
  readonly games: readonly GameWithWinners[];
  /** True if more games might settle a doubt. */
  readonly wantsMore?: boolean;
}

const MOST_READINGS = 24;

/** Every sample must have a whole pack. */
export function judgePlay(samples: readonly Sample[]): PlayJudgement {
  const { reading, cues } = learnPicks(samples);
  if (!reading) {
    const doubt = `No line was found that says what the computer chose. Print both picks, as in "${EXAMPLE_LINES.picks}"`;
    return { judgements: { picks: { doubt } }, games: [] };
  }
  const picks = judgePicks(samples, reading, !!cues);
  if (isListedBySide(gamesBy(samples, reading))) {
    const doubt =
      'It lists each side’s tricks apart, so the order of the cards is lost. Print them in the order that they are turned.';
    return { judgements: { picks, trick: { doubt }, shuffle: { doubt } }, games: [] };
  }
  if (!cues) {
    const doubt = `No wording was found that stands where tricks end, by the rules or by any known slip. After each trick print a line such as "${EXAMPLE_LINES.trick}".`;
    return { judgements: { picks, trick: { doubt } }, games: [] };
  }

  const labels = bySide((side) => labelOf(side === 'user' ? reading.statedUser : reading.computer));
  const { games, names, unclear } = learnWinners(cues, labels);
  const withTotals = summariesOf(games, names);
  const { trick, winner, obeys } = judgeTricks(withTotals);
  // A pick that is printed backwards may look like the user's, and not be.
  const isBackwards = trick.failures?.[0]?.slip === 'reversed' && !!picks.failures?.length;
  const judgements = { ...(!isBackwards && { picks }), trick, obeys: obeys ?? judgeObeying(games) };
  // Who wins and the totals say little about a program that ends its tricks in the wrong places.
  if (trick.failures?.length) return { judgements, games };
  if (unclear) {
    const { sample } =
      games.find(({ tricks }) => tricks.some(({ place }) => place === unclear)) ?? at(games, 0);
    const doubt = `It could not be told which side "${quoteAt(sample.printout, unclear)}" gives the trick to. Name each side as the lines with the picks do.`;
    return { judgements: { ...judgements, winner: { ...winner, doubt } }, games };
  }
  // Totals are compared with the announced winners, so they are not judged after a wrong winner.
  if (trick.doubt || winner.failures?.length)
    return { judgements: { ...judgements, winner }, games };
  const score = judgeScore(withTotals);
  const { unseen, ...outcome } = judgeOutcome(withTotals);
  // A wrong verdict is not reported when a wrong total would explain it.
  const follows = score.failures?.length && outcome.failures?.length;
  return {
    judgements: { ...judgements, winner, score, ...(!follows && { outcome }) },
    games: withTotals,
    wantsMore: !!unseen,
  };
}

/** Whether, as the cards are printed, one side always takes all its tricks before the other takes any. */
function isListedBySide(games: readonly SampleGame[]): boolean {
  const changes = games.map(
    ({ game: { tricks } }) =>
      tricks.filter(({ winner }, index) => winner !== (tricks[index - 1]?.winner ?? winner)).length,
  );
  return (
    changes.every((count) => count < 2) &&
    changes.filter((count) => count === 1).length >= FEWEST_PACKS
  );
}

/** The words that label a slot. A table's header names both sides, so it is left out. */
function labelOf(slot: PickSlot | undefined): readonly Term[] {
  const label = slot?.runs.find(Boolean)?.label ?? [];
  return sidesIn(label).length === 2 ? [] : label;
}

/** The first way to read the picks under which the tricks follow the rules, or else the likeliest. */
function learnPicks(samples: readonly Sample[]): {
  reading?: PickReading;
  cues?: TrickCues | undefined;
} {
  const tried: PickReading[] = [];
  for (const reading of pickReadings(samples)) {
    const games = gamesBy(samples, reading);
    const cues = games.length > samples.length / 2 ? cuesByTheRules(games) : undefined;
    if (cues) return { reading, cues };
    if (tried.push(reading) === MOST_READINGS) break;
  }
  const likely = tried.filter(({ computer }) => computer.varies || computer.owner === 'computer');
  const reading = likely.find(({ user }) => user?.varies) ?? likely[0];
  return reading ? { reading, cues: fallbackCues(gamesBy(samples, reading)) } : {};
}

function picksOf(
  { user, computer }: PickReading,
  sample: Sample,
  index: number,
): Record<Side, string> {
  return {
    user: (user ? user.runs[index]?.colours : sample.given) ?? '',
    computer: computer.runs[index]?.colours ?? '',
  };
}

function gamesBy(samples: readonly Sample[], reading: PickReading): SampleGame[] {
  return samples.flatMap((sample, index) => {
    const { user, computer } = picksOf(reading, sample, index);
    if (describeClash(user, computer) || user.length > 5) return [];
    const picks = { user: parseSequence(user), computer: parseSequence(computer) };
    const deck = toDeck(packOf(sample));
    const game = playGame({ ...picks, scoring: 'tricks' }, { seed: null, deck });
    return { sample, game, gaps: at(reading.gaps, index) };
  });
}

function judgePicks(
  samples: readonly Sample[],
  reading: PickReading,
  isBorneOut: boolean,
): Judgement {
  const { statedUser, computer } = reading;
  const all = samples.map((sample, index) => ({
    sample,
    index,
    ...picksOf(reading, sample, index),
  }));
  if (all.some((picks) => SIDES.some((side) => !picks[side])))
    return { doubt: 'In some games the picks were not found where the others have them.' };
  const failures = all.flatMap(({ sample, index, user, computer: rival }): CheckFailure[] => {
    const said = statedUser?.varies ? statedUser.runs[index] : undefined;
    if (said && said.colours !== user) {
      const message = `It plays ${user} for the user, and says that the user chose ${said.colours}.`;
      return [{ sample, place: said.phrase, message }];
    }
    const message = describeClash(user, rival);
    return message ? [{ sample, place: computer.runs[index]?.phrase, message }] : [];
  });
  const isSure = isBorneOut || computer.owner === 'computer';
  return isSure
    ? { failures }
    : { doubt: 'The tricks do not bear out what seemed to be the picks.' };
}

function wrongPickFailures(sample: Sample, played: Sequence): CheckFailure[] {
  const { given = played } = sample;
  const message = `It was given ${formatSequence(given)}, and played ${formatSequence(played)} for the user.`;
  return given === played ? [] : [{ sample, message }];
}

function judgeObeying(games: readonly SampleGame[]): Judgement {
  return { failures: games.flatMap(({ sample, game }) => wrongPickFailures(sample, game.user)) };
}

function judgeTricks(
  games: readonly GameWithTotals[],
): Record<'trick' | 'winner', Judgement> & { obeys?: Judgement } {
  const found = games.flatMap((from) => {
    const { sample, tricks, game } = from;
    const faults = faultsOfTricks({ tricks, cards: sample.printout.cards }, game);
    return faults.map((fault) => ({ ...fault, sample, from }));
  });
  const misplaced = found.filter(({ code }) => code === 'trick');
  // A winner that could not be read is a doubt, which the caller reports.
  const misnamed = found.filter(({ code, evidence }) => code === 'winner' && evidence === 'plain');
  // The first wrong winner of each game. Tricks after a misplaced one are not judged.
  const winner = {
    failures: [...new Map(misnamed.toReversed().map((it) => [it.sample, it])).values()].reverse(),
  };
  if (misplaced.length === 0) return { trick: {}, winner };

  if (misplaced.every(({ from }) => isCountedRightly(from))) {
    const doubt =
      'The totals are right, but it could not be told whether a trick on the last card is announced.';
    return { trick: { doubt }, winner };
  }
  const slip = likelySlip(
    games.map(({ game, tricks }) => ({ ...game, ends: tricks.map(({ end }) => end) })),
  );
  const played = slip ? [] : misplaced.map(({ from }) => otherPickIn(from));
  if (slip || played.includes(undefined))
    return { trick: { failures: misplaced.map((it) => withSlip(it, slip)) }, winner };
  const failures = misplaced.flatMap(({ sample }, index) =>
    wrongPickFailures(sample, at(played, index) as Sequence),
  );
  return failures.length > 0
    ? { trick: {}, winner: {}, obeys: { failures } }
    : { trick: { failures: misplaced }, winner };
}

/** Whether the only misplaced trick is on the last card, and the totals agree with the rules. */
function isCountedRightly({ game, tricks, gaps, summary, score }: GameWithTotals): boolean {
  const early = (ends: readonly number[]): string =>
    `${ends.filter((end) => end < gaps.length - 1)}`;
  const numbers = numbersIn(summary);
  const isPrinted = (totals: Score): boolean =>
    SIDES.every((side) => numbers.includes(totals[side]));
  return (
    early(endsOf(game)) === early(tricks.map(({ end }) => end)) &&
    (isPrinted(game.score) || !isPrinted(score))
  );
}

/** Another pick for the user under which the rules end every trick where the program did. */
function otherPickIn({ game, tricks }: GameWithWinners): Sequence | undefined {
  const ends = `${tricks.map(({ end }) => end)}`;
  return rivalsOf(game.user).find((user) => `${endsOf({ ...game, user })}` === ends);
}
