import { at } from '../../shared/lists.ts';
import { unlearntIn } from '../levels.ts';
import { hear, Notebook } from '../players/expert/notebook.ts';
import { Position } from '../players/expert/position.ts';
import type { ReportableGame } from '../reports.ts';
import { type GameState, isCheat, type Seat, type Turn } from '../rules.ts';
import { statesOf } from '../scene.ts';
import type { Replay } from '../schemas.ts';
import { lastSeen } from '../sightings.ts';
import { judgeAnswer, judgePlay, type MistakeDetails } from './decisions.ts';
import type { Speakers } from './evidence.ts';
import { bluffChance, winChance } from './judges.ts';
import type { Review, ReviewedReplay } from './schemas.ts';

// The review replays a finished game once for each seat, keeping the expert's notebook of what that
// seat had seen. At each turn the networks in judges.ts estimate its chance of winning and the
// chance of a bluff, and decisions.ts compares its move with the expert's. A difference becomes a
// mistake only if play-reasons.ts or call-reasons.ts can say why. Hidden cards are never used to
// judge a move, only to report afterwards which bluffs got away. Under rules that the networks have
// not learnt, nothing is judged, and those bluffs are all that a review holds.

const MOST_MISTAKES = 3;

/** One turn from one seat, judged by what that seat knew before it was settled. */
interface Insight {
  /** The chance of being next out, as the turn began. */
  readonly winChance: number;
  readonly bluffChance: number | null;
  readonly mistake: MistakeDetails | undefined;
}

/** The results of reviewing a game. They include no player's name. */
export interface Findings {
  /** The chances are indexed by turn and then by seat. */
  readonly bluffChances: readonly (readonly (number | null)[])[];
  readonly reviews: readonly Review[];
}

export function reviewGame(replay: Replay, wasCovered?: ReportableGame['wasCovered']): Findings {
  const states = statesOf(replay);
  const speakers = replay.seats.map((seat) => (seat.human ? 'person' : replay.level));
  const insights = replay.seats.map((_, seat) =>
    isJudged(replay) ? insightsOf(states, seat, speakers) : [],
  );
  const end = at(states, replay.moves.length);
  return {
    bluffChances: replay.moves.map((_, turn) =>
      insights.map((seen) => seen[turn]?.bluffChance ?? null),
    ),
    reviews: insights.map((seen, seat) =>
      reviewOf(end, seat, seen, (turn) => !wasCovered?.(seat, turn)),
    ),
  };
}

export function reviewed(replay: Replay, { bluffChances, reviews }: Findings): ReviewedReplay {
  const moves = replay.moves.map((move, turn) => ({
    ...move,
    bluffChance: at(bluffChances, turn),
  }));
  return { ...replay, moves, judged: isJudged(replay), reviews };
}

function isJudged({ rules }: Pick<Replay, 'rules'>): boolean {
  return !unlearntIn(rules);
}

/** Analyses each turn as a seat saw it, until that seat went out. */
export function insightsOf(
  states: readonly GameState[],
  seat: Seat,
  speakers: Speakers,
): Insight[] {
  const deal = at(states, 0);
  const notes = new Notebook(deal.rules, seat, at(deal.hands, seat));
  const insights: Insight[] = [];
  for (const [index, after] of states.slice(1).entries()) {
    const before = at(states, index);
    if (before.placed.includes(seat)) break;
    insights.push(insightInto(at(after.turns, index), before, new Position(notes), speakers));
    notes.note(lastSeen(after, seat));
  }
  return insights;
}

function insightInto(
  turn: Turn,
  before: GameState,
  position: Position,
  speakers: Speakers,
): Insight {
  const { seat } = position.notes;
  const outlook = { winChance: winChance(position) };
  if (turn.seat === seat) {
    const mistake = judgePlay(position, speakers, turn, at(before.hands, seat));
    return { ...outlook, bluffChance: null, mistake };
  }
  const claim = hear({ seat: turn.seat, rank: turn.rank, count: turn.cards.length });
  const chance = bluffChance(position, speakers, claim);
  const caller = turn.call?.caller ?? null;
  return {
    ...outlook,
    bluffChance: chance,
    mistake: judgeAnswer({ position, speakers, claim, chance }, caller),
  };
}

/**
 * Builds a seat's review, leaving out moves that a computer made for its player. Mistakes,
 * including missed and wasted calls, are counted only until first place is taken.
 */
function reviewOf(
  { rules, turns, placed }: GameState,
  seat: Seat,
  insights: readonly Insight[],
  isOwn: (turn: number) => boolean,
): Review {
  const firstOut = turns.findIndex((turn) => turn.place === 1);
  const race = firstOut < 0 ? insights : insights.slice(0, firstOut + 1);
  const mistakes = race.flatMap(({ mistake }, index) =>
    mistake && isOwn(index) ? [{ turn: index + 1, ...mistake }] : [],
  );
  const faulted = (type: 'call' | 'pass', wasCheat: boolean): number[] =>
    mistakes
      .filter(({ turn, made }) => made.type === type && isCheat(at(turns, turn - 1)) === wasCheat)
      .map(({ turn }) => turn);
  const result = Number(placed[0] === seat);
  return {
    winChance: isJudged({ rules })
      ? [...turns, null].map((_, index) => race[index]?.winChance ?? result)
      : [],
    bluffsGotAway: turns.flatMap((turn, index) =>
      turn.seat === seat && isCheat(turn) && !turn.call && isOwn(index) ? [index + 1] : [],
    ),
    callsMissed: faulted('pass', true),
    callsWasted: faulted('call', false),
    mistakes: mistakes.toSorted((a, b) => b.cost - a.cost).slice(0, MOST_MISTAKES),
  };
}
