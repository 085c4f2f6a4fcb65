import type { Faces } from '../faces.ts';
import { bySide, type Runs, type Side } from '../match-up.ts';
import type { Run } from '../sequence.ts';
import { FAIR } from './coin.ts';
import { decimalOf, type Fraction, formatFraction } from './fraction.ts';
import {
  bestInRace,
  checkRace,
  type Race,
  raceChances,
  raceFrom,
  raceOdds,
  raceStates,
  waitAlone,
} from './race.ts';

/** A race as the API, the library and the command give it. */
export interface RaceReport extends Runs {
  readonly heads: string;
  readonly exact: Readonly<Record<Side | 'tosses', string>>;
  readonly probability: Readonly<Record<Side, number>>;
  readonly alone: Readonly<Record<Side, number>>;
  readonly states: readonly { matched: string; user: number; tosses: number }[];
}

interface RaceOptions {
  readonly user: Run;
  readonly computer?: Run | undefined;
  readonly heads?: Fraction | undefined;
}

/** Fills in the best reply and a fair coin, and refuses two runs that make no race. */
export function toRace({ user, computer, heads = FAIR }: RaceOptions, faces: Faces): Race {
  const race = { user, computer: computer ?? bestInRace(user, heads), heads };
  checkRace(race, faces);
  return race;
}

export function reportRace(race: Race): RaceReport {
  const odds = raceOdds(race);
  return {
    user: race.user,
    computer: race.computer,
    heads: formatFraction(race.heads),
    exact: {
      ...bySide((side) => formatFraction(odds[side])),
      tosses: formatFraction(raceFrom(race, '').tosses),
    },
    probability: raceChances(race),
    alone: bySide((side) => decimalOf(waitAlone(race[side], race.heads))),
    states: raceStates(race).map(({ matched, user, tosses }) => ({
      matched,
      user: decimalOf(user),
      tosses: decimalOf(tosses),
    })),
  };
}
