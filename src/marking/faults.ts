import { formatCard } from '../cards/card.ts';
import type { Game } from '../colours/game.ts';
import { type Outcome, type Scoring, SIDES } from '../colours/match-up.ts';
import type { Quote } from '../colours/reading/printout.ts';
import { ownScore, type Placed, type Stated } from '../colours/reading/read.ts';
import type { CardToken } from '../colours/reading/tokens.ts';
import { outcomeOf, scoreOf } from '../colours/score.ts';
import { colourOf, formatSequence, nameColour } from '../colours/sequence.ts';
import { formatPoints } from '../colours/transcript.ts';
import { trickEnds } from '../colours/tricks.ts';
import { at } from '../shared/lists.ts';
import { listOf } from '../shared/words.ts';
import type { SlipName } from './slips.ts';

export const VERDICTS = ['right', 'wrong', 'unsure'] as const;
export type Verdict = (typeof VERDICTS)[number];

export const FAULT_CODES = ['picks', 'deck', 'trick', 'winner', 'score', 'outcome'] as const;

export interface Fault {
  readonly code: (typeof FAULT_CODES)[number];
  readonly line?: number;
  /** The trick's number, from 1. */
  readonly trick?: number;
  readonly slip?: SlipName;
  readonly message: string;
}

/** A possible fault, with the evidence for it. */
export interface Finding extends Omit<Fault, 'line'> {
  readonly place?: Quote | undefined;
  /** What the text should say there. It is shown when the text itself was not understood. */
  readonly truth: string;
  /** Whether it comes from text that was read with certainty, read with doubt, or not found. */
  readonly evidence: 'plain' | 'doubtful' | 'absent';
}

export const RESULTS: Readonly<Record<Outcome, string>> = {
  user: 'the user wins',
  computer: 'the computer wins',
  draw: 'it is a draw',
};

export const truthOf = {
  score({ tricks, scoring }: Pick<Game, 'tricks' | 'scoring'>): string {
    const { user, computer } = scoreOf(tricks, scoring);
    return `The user has ${formatPoints(user, scoring)} and the computer ${computer}.`;
  },
  outcome: ({ score }: Pick<Game, 'score'>): string =>
    `At ${score.user} to ${score.computer}, ${RESULTS[outcomeOf(score)]}.`,
};

/** For each trick, how many cards have been turned when the rules end it. */
export const endsOf = (game: Game): number[] => [...trickEnds(game.deck, game).keys()];

function restingOn(place: Quote, isPlain: boolean): Pick<Finding, 'place' | 'evidence'> {
  return { place, evidence: isPlain ? 'plain' : 'doubtful' };
}

/** Compares what a text states with the true game, leaving out faults that follow from others. */
export function faultsOfPlay(stated: Stated, cards: readonly CardToken[], game: Game): Finding[] {
  const faults = [...faultsOfTricks(stated, cards, game), ...scoreFaults(stated, game)];
  return [...faults, ...outcomeFaults(stated, game, faults.length > 0)];
}

type Tricks = Pick<Stated, 'tricks'>;

export function faultsOfTricks(stated: Tricks, cards: readonly CardToken[], game: Game): Finding[] {
  const ends = endsOf(game);
  let agreed = 0;
  while (agreed < ends.length && ends[agreed] === stated.tricks[agreed]?.end) agreed++;
  const isWhole = agreed === ends.length && agreed === stated.tricks.length;
  return [
    ...(isWhole ? [] : [trickFault(stated, cards, game, agreed, ends[agreed])]),
    ...winnerFaults(stated, game, agreed),
  ];
}

function trickFault(
  { tricks }: Tricks,
  cards: readonly CardToken[],
  game: Game,
  index: number,
  rightEnd: number | undefined,
): Finding {
  const stated = tricks[index];
  const card = (turned: number): string => formatCard(at(game.deck, turned - 1));
  const trick = index + 1;
  const should = rightEnd
    ? `Trick ${trick} should end at card ${rightEnd}, ${card(rightEnd)}, where ${formatSequence(game[at(game.tricks, index).winner])} comes up.`
    : `There is no trick ${trick}, because neither sequence comes up again.`;
  const fault = (does: string): Pick<Finding, 'code' | 'trick' | 'truth' | 'message'> => ({
    code: 'trick',
    trick,
    truth: rightEnd ? `${should} It goes to the ${at(game.tricks, index).winner}.` : should,
    message: `${should} ${does}`,
  });
  if (!stated) {
    const place = at(cards, (rightEnd ?? 1) - 1);
    return { ...fault('It is never announced.'), place, evidence: 'absent' };
  }
  if (rightEnd && stated.end > rightEnd)
    return {
      ...fault(`It runs on to ${card(stated.end)}.`),
      place: stated.place,
      evidence: 'absent',
    };

  const start = Math.max(tricks[index - 1]?.end ?? 0, stated.end - game.user.length);
  const latest = game.deck.slice(start, stated.end).map(colourOf).map(nameColour).join(' ');
  return {
    ...fault(`The program ends it at ${card(stated.end)}, on ${latest}.`),
    ...restingOn(stated.place, stated.isPlain),
  };
}

function winnerFaults({ tricks }: Tricks, game: Game, agreed: number): Finding[] {
  const faults = tricks.slice(0, agreed).flatMap((stated, index): Finding[] => {
    const right = at(game.tricks, index).winner;
    if (stated.winner === right) return [];
    const truth = `Trick ${index + 1} ends on ${formatSequence(game[right])}, so it goes to the ${right}`;
    const { place, isPlain, winner } = stated;
    const message = `${truth}, and not the ${winner}.`;
    const evidence = restingOn(place, isPlain && !!winner);
    return [{ code: 'winner', trick: index + 1, truth: `${truth}.`, message, ...evidence }];
  });
  if (faults.length < 2 || faults.length < agreed) return faults;
  const first = at(faults, 0);
  const message = `${first.message} Every trick is the same, so the sides seem to be swapped.`;
  return [{ ...first, message }];
}

/**
 * A total is accepted if it matches the tricks so far, by the rules or as the program gave them.
 */
function scoreFaults({ totals, tricks }: Omit<Stated, 'verdicts'>, game: Game): Finding[] {
  const ends = endsOf(game);
  const rightAt = (turned: number): Game['tricks'] =>
    game.tricks.slice(0, ends.filter((end) => end <= turned).length);
  const ownAt = (turned: number): Stated['tricks'] => tricks.filter(({ end }) => end <= turned);
  const isIn = ({ side, points, place: { turned } }: Placed<'total'>, unit: Scoring): boolean =>
    scoreOf(rightAt(turned), unit)[side] === points ||
    ownScore(ownAt(turned), unit)[side] === points;
  const isFinal = ({ place }: Placed<'total'>): boolean =>
    place.turned >= Math.min(ends.at(-1) ?? 0, tricks.at(-1)?.end ?? game.deck.length);
  const final = totals.filter(isFinal);
  const wrong = totals.find((it) => !isIn(it, it.unit ?? game.scoring));
  if (wrong) {
    const truth = truthOf.score({
      tricks: rightAt(wrong.place.turned),
      scoring: wrong.unit ?? game.scoring,
    });
    // If the right total is printed too, this number may count something else.
    const others = wrong.unit ? totals.slice(totals.indexOf(wrong)) : final;
    const isCorrected = others.some((it) => it.side === wrong.side && isIn(it, game.scoring));
    const areBothGiven = SIDES.every((side) =>
      final.some((it) => it.side === side && (it.unit === 'cards') === (wrong.unit === 'cards')),
    );
    const mayBeOther =
      wrong.unit !== 'cards' && (isCorrected || (!wrong.unit && isIn(wrong, 'cards')));
    const isPlain = wrong.isPlain && isFinal(wrong) && areBothGiven && !mayBeOther;
    const message = `${truth} The program gives the ${wrong.side} ${wrong.points}.`;
    return [{ code: 'score', truth, message, ...restingOn(wrong.place, isPlain) }];
  }
  const absent = SIDES.filter(
    (side) =>
      !final.some(
        (it) =>
          it.side === side && (it.unit ?? game.scoring) === game.scoring && isIn(it, game.scoring),
      ),
  );
  if (absent.length === 0) return [];
  const truth = truthOf.score(game);
  const names = absent.map((side) => `the ${side}`);
  const message = `No total is given for ${listOf(names, 'or')} after the last trick. ${truth}`;
  const other = final.find(({ side }) => absent.includes(side));
  return [
    { code: 'score', truth, message, place: other?.place, evidence: other ? 'doubtful' : 'absent' },
  ];
}

/** After another fault, a verdict that agrees with the program's own totals is not reported. */
function outcomeFaults(
  { verdicts, totals, tricks }: Stated,
  game: Game,
  isAfterFault: boolean,
): Finding[] {
  const truth = truthOf.outcome(game);
  if (verdicts.length === 0)
    return [
      { code: 'outcome', truth, message: `No verdict is given. ${truth}`, evidence: 'absent' },
    ];
  const own = { ...ownScore(tricks, game.scoring) };
  for (const { side, points, unit = game.scoring } of totals)
    if (unit === game.scoring) own[side] = points;
  const allowed = isAfterFault ? [game.outcome, outcomeOf(own)] : [game.outcome];
  const wrongs = verdicts.filter(({ outcome }) => !allowed.includes(outcome));
  const wrong = wrongs.find(({ isPlain }) => isPlain) ?? wrongs[0];
  if (!wrong) return [];
  // If the right verdict is printed too, this one may be about something else.
  const isPlain = wrong.isPlain && wrongs.length === verdicts.length;
  const message = `${truth} The program says that ${RESULTS[wrong.outcome]}.`;
  return [{ code: 'outcome', truth, message, ...restingOn(wrong.place, isPlain) }];
}

/** Why two picks cannot be played against each other, if they cannot. */
export function clashOf(user: string, computer: string): string | undefined {
  if (user === computer)
    return `Both sides chose ${user}. The computer must pick a different sequence.`;
  if (user.length !== computer.length)
    return `The user chose ${user} and the computer ${computer}. The two must have the same length.`;
  return undefined;
}
