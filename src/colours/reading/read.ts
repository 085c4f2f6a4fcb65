import { at } from '../../util/lists.ts';
import { type Scoring, SIDES, type Side } from '../match-up.ts';
import type { Score } from '../score.ts';
import { trickEnds } from '../tricks.ts';
import { announcementsIn, patternOf, type StatedTrick } from './announcements.ts';
import { namedByPicks } from './claims.ts';
import { bySide, learnNames, type Names, ownWords, withNames } from './names.ts';
import { gapsOf, isUnderstood, type Phrase, phrasesOf } from './phrases.ts';
import { picksIn, type StatedPicks, sidesIn } from './picks.ts';
import { type Script, scriptOf } from './script.ts';
import { type Total, totalsIn } from './totals.ts';
import { type Verdict, verdictsIn } from './verdicts.ts';

// The one reader of packs and transcripts. It reports what a text states, right or wrong, and
// refuses nothing. Each stage takes time in proportion to the text's size.
//
//   1 unwrap.ts     takes off HTML, JSON, tables and escapes, and keeps the line numbers
//   2 tokens.ts     finds the words, their language, and whatever could be a card
//   3 prose.ts      makes words of what only looks like a card, such as "as";
//                   colours-alone.ts makes cards of bare colours
//   4 turns.ts      keeps each card where it is turned, and drops its other mentions
//   5 phrases.ts    groups the words into phrases. Those between two cards are a "gap"
//   6 picks.ts, announcements.ts, totals.ts and verdicts.ts read the phrases. The picks say where
//                   tricks must end, and that shows which phrases announce them
//
// script.ts runs stages 1 to 4, and `read` the rest. A statement is "plain" if it can be read in
// only one way. pack.ts then judges a reading as a pack, and ../marking/check.ts as a game.

/** What a text says of its game. */
export interface Stated {
  readonly tricks: readonly StatedTrick[];
  readonly totals: readonly Total[];
  readonly verdicts: readonly Verdict[];
}

export interface Reading extends Script, Stated {
  readonly picks: StatedPicks;
  /** The phrases after each number of cards, and those that sum the game up. */
  readonly gaps: readonly Phrase[][];
  readonly closing: readonly Phrase[];
}

type GivenPicks = { readonly [Each in Side]?: string | undefined };

export function read(source: string, given: GivenPicks = {}): Reading {
  const script = scriptOf(source);
  const phrases = phrasesOf(script, script.vocabulary);
  const picks = picksIn(gapsOf(script, phrases));
  const played = { user: pickOf(picks, given, 'user'), computer: pickOf(picks, given, 'computer') };
  const names = namesByLabels(picks, phrases);
  const named = phrases.map((phrase) => namedByPicks(withNames(phrase, names), played));
  const deck = script.cards.map(({ card }) => card);
  const { gaps, tricks } = announcementsIn(script, gapsOf(script, named), trickEnds(deck, played));

  const { closing, running } = closingOf(gaps, tricks);
  const leader = leaderOf(tricks);
  // Some pages put the result at the top. The rules are often printed there too, so only phrases
  // that are fully understood are used.
  const opening = at(gaps, 0).filter(isUnderstood);
  const rows = opening.filter(({ terms, shape }) => sidesIn(terms).length > 0 || shape === '# #');
  const atTop = totalsIn(rows, leader).map(inDoubt);
  const final = totalsIn(closing, leader);
  const hasNumbers = closing.some((it) => !isUnderstood(it) && /#.*#/.test(it.shape));
  const standIns = [hasNumbers ? [] : totalsIn(running, leader), atTop];
  const totals = firstFound([final, ...standIns]);
  const brief = opening.filter(({ terms }) => terms.length <= 5);
  const verdicts = firstFound([verdictsIn(closing), verdictsIn(brief).map(inDoubt)]);

  // A single repeated card was excused as the card left over. If the last trick ends the deck,
  // nothing is left over, so it was a real duplicate.
  const isRepeat = script.echoes.length === 1 && tricks.at(-1)?.end === deck.length;
  const cards = isRepeat ? [...script.cards, ...script.echoes] : script.cards;
  return { ...script, cards, picks, gaps, closing, tricks, totals, verdicts };
}

/**
 * For a pick whose owner was found by elimination: a word of its label that also appears later in
 * the game is taken as that side's name.
 */
function namesByLabels(picks: StatedPicks, phrases: readonly Phrase[]): Names {
  if (SIDES.every((side) => picks[side]?.isPlain ?? true)) return new Map();
  const labels = ownWords(bySide((side) => picks[side]?.label.slice(-4) ?? []));
  const later = phrases.flatMap(({ turned, terms }) => (turned > 0 ? terms : []));
  return learnNames(labels, ownWords({ user: later, computer: [] }));
}

const inDoubt = <T>(statement: T): T => ({ ...statement, isPlain: false });

function firstFound<T>(lists: readonly T[][]): T[] {
  return lists.find(({ length }) => length > 0) ?? [];
}

/** The pick that is marked: the text's own if that is plain, or else the marker's, or else a guess. */
export function pickOf(picks: StatedPicks, given: GivenPicks, side: Side): string {
  const stated = picks[side];
  return (stated?.isPlain ? stated.colours : (given[side] ?? stated?.colours)) ?? '';
}

/** The score that follows from the tricks as the program gave them. */
export function ownScore(tricks: readonly StatedTrick[], scoring: Scoring): Score {
  const score = { user: 0, computer: 0 };
  for (const [index, { winner, end }] of tricks.entries()) {
    if (winner) score[winner] += scoring === 'cards' ? end - (tricks[index - 1]?.end ?? 0) : 1;
  }
  return score;
}

export function leaderOf(tricks: readonly StatedTrick[]): Side {
  const { user, computer } = ownScore(tricks, 'tricks');
  return user >= computer ? 'user' : 'computer';
}

/**
 * Splits what is said from the last trick on. What came with earlier tricks too is `running`, so a
 * running score is never taken for the final one, nor a trick's sentence for the verdict.
 */
function closingOf(
  gaps: readonly Phrase[][],
  tricks: readonly StatedTrick[],
): Record<'closing' | 'running', Phrase[]> {
  const last = tricks.at(-1);
  if (!last) return { closing: gaps.slice(1).flat(), running: [] };
  const usual = new Set(gaps.slice(1, last.end).flat().map(patternOf));
  const [gap = [], ...rest] = gaps.slice(last.end);
  const running = gap.filter((phrase) => usual.delete(patternOf(phrase)) || phrase === last.place);
  const isRunning = new Set(running);
  return { running, closing: [...gap.filter((phrase) => !isRunning.has(phrase)), ...rest.flat()] };
}
