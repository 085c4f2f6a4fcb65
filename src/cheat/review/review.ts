import { at } from '../../shared/lists.ts';
import { unlearntIn } from '../levels.ts';
import { Notebook, toNumericClaim } from '../players/expert/notebook.ts';
import { SeatPosition } from '../players/expert/position.ts';
import type { ReportableGame } from '../reports.ts';
import { type GameState, isCheat, type Seat, type Turn } from '../rules.ts';
import { statesOf } from '../scene.ts';
import type { Replay } from '../schemas.ts';
import { lastSeenTurn } from '../view.ts';
import { judgeAnswer, judgePlay, type MistakeDetails } from './decisions.ts';
import type { PlayerTypes } from './features.ts';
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
interface TurnAnalysis {
  /** The chance of being next out, as the turn began. */
  readonly winChance: number;
  readonly bluffChance: number | null;
  readonly mistake: MistakeDetails | undefined;
}

/** The results of reviewing a game. They include no player's name. */
export interface ReviewFindings {
  /** The chances are indexed by turn and then by seat. */
  readonly bluffChances: readonly (readonly (number | null)[])[];
  readonly reviews: readonly Review[];
}

export function reviewGame(
  replay: Replay,
  wasCovered?: ReportableGame['wasCovered'],
): ReviewFindings {
  const states = statesOf(replay);
  const playerTypes = replay.seats.map((seat) => (seat.human ? 'person' : replay.level));
  const analyses = replay.seats.map((_, seat) =>
    isJudged(replay) ? analyseSeat(states, seat, playerTypes) : [],
  );
  const end = at(states, replay.moves.length);
  return {
    bluffChances: replay.moves.map((_, turn) =>
      analyses.map((seen) => seen[turn]?.bluffChance ?? null),
    ),
    reviews: analyses.map((seen, seat) =>
      reviewOf(end, seat, seen, (turn) => !wasCovered?.(seat, turn)),
    ),
  };
}

export function withReview(
  replay: Replay,
  { bluffChances, reviews }: ReviewFindings,
): ReviewedReplay {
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
export function analyseSeat(
  states: readonly GameState[],
  seat: Seat,
  playerTypes: PlayerTypes,
): TurnAnalysis[] {
  const deal = at(states, 0);
  const notes = new Notebook(deal.rules, seat, at(deal.hands, seat));
  const analyses: TurnAnalysis[] = [];
  for (const [index, after] of states.slice(1).entries()) {
    const before = at(states, index);
    if (before.placed.includes(seat)) break;
    analyses.push(
      analyseTurn(at(after.turns, index), before, new SeatPosition(notes), playerTypes),
    );
    notes.note(lastSeenTurn(after, seat));
  }
  return analyses;
}

function analyseTurn(
  turn: Turn,
  before: GameState,
  position: SeatPosition,
  playerTypes: PlayerTypes,
): TurnAnalysis {
  const { seat } = position.notes;
  const outlook = { winChance: winChance(position) };
  if (turn.seat === seat) {
    const mistake = judgePlay(position, playerTypes, turn, at(before.hands, seat));
    return { ...outlook, bluffChance: null, mistake };
  }
  const claim = toNumericClaim({ seat: turn.seat, rank: turn.rank, count: turn.cards.length });
  const chance = bluffChance(position, playerTypes, claim);
  const caller = turn.call?.caller ?? null;
  return {
    ...outlook,
    bluffChance: chance,
    mistake: judgeAnswer({ position, playerTypes, claim, chance }, caller),
  };
}

/**
 * Builds a seat's review, leaving out moves that a computer made for its player. Mistakes,
 * including missed and wasted calls, are counted only until first place is taken.
 */
function reviewOf(
  { rules, turns, placed }: GameState,
  seat: Seat,
  analyses: readonly TurnAnalysis[],
  isOwn: (turn: number) => boolean,
): Review {
  const firstOut = turns.findIndex((turn) => turn.place === 1);
  const race = firstOut < 0 ? analyses : analyses.slice(0, firstOut + 1);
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
