import type { MatchUp, Scoring } from '../match-up.ts';
import { allSequences, type Length, rivalsOf, type Sequence } from '../sequence.ts';
import { countBestReply, type Odds, type OddsCounter, oddsOf } from './odds.ts';

export interface OddsRow {
  readonly user: Sequence;
  readonly best: Sequence;
  readonly replies: readonly Odds[];
}

export function repliesTo(user: Sequence, scoring: Scoring, counter?: OddsCounter): OddsRow {
  const against = (computer: Sequence): MatchUp => ({ user, computer, scoring });
  return {
    user,
    best: countBestReply(user, scoring, counter),
    replies: rivalsOf(user).map((computer) => oddsOf(against(computer), counter)),
  };
}

export function oddsTable(length: Length, scoring: Scoring, counter?: OddsCounter): OddsRow[] {
  return allSequences(length).map((user) => repliesTo(user, scoring, counter));
}
