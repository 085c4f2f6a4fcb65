import { formatCard } from '../cards/card.ts';
import type { Game } from '../colours/game.ts';
import { type Outcome, type Scoring, SIDES } from '../colours/match-up.ts';
import type { Quote } from '../colours/reading/printout.ts';
import {
  ownScore,
  type Reading,
  type StatedGame,
  type StatementAt,
} from '../colours/reading/read.ts';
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
  readonly expected: string;
  /** Whether it comes from text that was read with certainty, read with doubt, or not found. */
  readonly evidence: 'plain' | 'doubtful' | 'absent';
}

export const OUTCOME_WORDS: Readonly<Record<Outcome, string>> = {
  user: 'the user wins',
  computer: 'the computer wins',
  draw: 'it is a draw',
};

export const expectedText = {
  score({ tricks, scoring }: Pick<Game, 'tricks' | 'scoring'>): string {
    const { user, computer } = scoreOf(tricks, scoring);
    return `The user has ${formatPoints(user, scoring)} and the computer ${computer}.`;
  },
  outcome: ({ score }: Pick<Game, 'score'>): string =>
    `At ${score.user} to ${score.computer}, ${OUTCOME_WORDS[outcomeOf(score)]}.`,
};

/** For each trick, how many cards have been turned when the rules end it. */
export const endsOf = (game: Game): number[] => [...trickEnds(game.deck, game).keys()];

function evidenceFrom(place: Quote, isPlain: boolean): Pick<Finding, 'place' | 'evidence'> {
  return { place, evidence: isPlain ? 'plain' : 'doubtful' };
}

/** Compares what a text states with the true game, leaving out faults that follow from others. */
export function faultsOfPlay(stated: Reading, game: Game): Finding[] {
  const faults = [...faultsOfTricks(stated, game), ...scoreFaults(stated, game)];
  return [...faults, ...outcomeFaults(stated, game, faults.length > 0)];
}

type StatedTricks = Pick<Reading, 'tricks' | 'cards'>;

export function faultsOfTricks(stated: StatedTricks, game: Game): Finding[] {
  const ends = endsOf(game);
  let agreed = 0;
  while (agreed < ends.length && ends[agreed] === stated.tricks[agreed]?.end) agreed++;
  const isWhole = agreed === ends.length && agreed === stated.tricks.length;
  return [
    ...(isWhole ? [] : [trickFault(stated, game, agreed)]),
    ...winnerFaults(stated, game, agreed),
  ];
}

function trickFault({ tricks, cards }: StatedTricks, game: Game, index: number): Finding {
  const rightEnd = endsOf(game)[index];
  const stated = tricks[index];
  const card = (turned: number): string => formatCard(at(game.deck, turned - 1));
  const trick = index + 1;
  const should = rightEnd
    ? `Trick ${trick} should end at card ${rightEnd}, ${card(rightEnd)}, where ${formatSequence(game[at(game.tricks, index).winner])} comes up.`
    : `There is no trick ${trick}, because neither sequence comes up again.`;
  const fault = (does: string): Pick<Finding, 'code' | 'trick' | 'expected' | 'message'> => ({
    code: 'trick',
    trick,
    expected: rightEnd ? `${should} It goes to the ${at(game.tricks, index).winner}.` : should,
    message: `${should} ${does}`,
  });
  if (!stated) {
    const place = at(cards, (rightEnd ?? 1) - 1);
    return { ...fault('It is never announced.'), place, evidence: 'absent' };
  }
  const { place, isPlain, end } = stated;
  if (rightEnd && end > rightEnd)
    return { ...fault(`It runs on to ${card(end)}.`), place, evidence: 'absent' };

  const start = Math.max(tricks[index - 1]?.end ?? 0, end - game.user.length);
  const latest = game.deck.slice(start, end).map(colourOf).map(nameColour).join(' ');
  return {
    ...fault(`The program ends it at ${card(end)}, on ${latest}.`),
    ...evidenceFrom(place, isPlain),
  };
}

function winnerFaults({ tricks }: StatedTricks, game: Game, agreed: number): Finding[] {
  const faults = tricks.slice(0, agreed).flatMap((stated, index): Finding[] => {
    const right = at(game.tricks, index).winner;
    if (stated.winner === right) return [];
    const expected = `Trick ${index + 1} ends on ${formatSequence(game[right])}, so it goes to the ${right}`;
    const { place, isPlain, winner } = stated;
    const message = `${expected}, and not the ${winner}.`;
    const evidence = evidenceFrom(place, isPlain && !!winner);
    return [{ code: 'winner', trick: index + 1, expected: `${expected}.`, message, ...evidence }];
  });
  if (faults.length < 2 || faults.length < agreed) return faults;
  const first = at(faults, 0);
  const message = `${first.message} Every trick is the same, so the sides seem to be swapped.`;
  return [{ ...first, message }];
}

/**
 * A total is accepted if it matches the tricks so far, by the rules or as the program gave them.
 */
function scoreFaults({ totals, tricks }: Omit<StatedGame, 'verdicts'>, game: Game): Finding[] {
  const ends = endsOf(game);
  const rightAt = (turned: number): Game['tricks'] =>
    game.tricks.slice(0, ends.filter((end) => end <= turned).length);
  const ownAt = (turned: number): StatedGame['tricks'] => tricks.filter(({ end }) => end <= turned);
  const isIn = (
    { side, points, place: { turned } }: StatementAt<'total'>,
    unit: Scoring,
  ): boolean =>
    scoreOf(rightAt(turned), unit)[side] === points ||
    ownScore(ownAt(turned), unit)[side] === points;
  const isFinal = ({ place }: StatementAt<'total'>): boolean =>
    place.turned >= Math.min(ends.at(-1) ?? 0, tricks.at(-1)?.end ?? game.deck.length);
  const final = totals.filter(isFinal);
  const wrong = totals.find((it) => !isIn(it, it.unit ?? game.scoring));
  if (wrong) {
    const expected = expectedText.score({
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
    const message = `${expected} The program gives the ${wrong.side} ${wrong.points}.`;
    return [{ code: 'score', expected, message, ...evidenceFrom(wrong.place, isPlain) }];
  }
  const absent = SIDES.filter(
    (side) =>
      !final.some(
        (it) =>
          it.side === side && (it.unit ?? game.scoring) === game.scoring && isIn(it, game.scoring),
      ),
  );
  if (absent.length === 0) return [];
  const expected = expectedText.score(game);
  const names = absent.map((side) => `the ${side}`);
  const message = `No total is given for ${listOf(names, 'or')} after the last trick. ${expected}`;
  const other = final.find(({ side }) => absent.includes(side));
  const evidence = other ? 'doubtful' : 'absent';
  return [{ code: 'score', expected, message, place: other?.place, evidence }];
}

/** After another fault, a verdict that agrees with the program's own totals is not reported. */
function outcomeFaults(
  { verdicts, totals, tricks }: StatedGame,
  game: Game,
  isAfterFault: boolean,
): Finding[] {
  const expected = expectedText.outcome(game);
  const finding = { code: 'outcome', expected } as const;
  if (verdicts.length === 0)
    return [{ ...finding, message: `No verdict is given. ${expected}`, evidence: 'absent' }];
  const own = { ...ownScore(tricks, game.scoring) };
  for (const { side, points, unit = game.scoring } of totals)
    if (unit === game.scoring) own[side] = points;
  const allowed = isAfterFault ? [game.outcome, outcomeOf(own)] : [game.outcome];
  const wrongs = verdicts.filter(({ outcome }) => !allowed.includes(outcome));
  const wrong = wrongs.find(({ isPlain }) => isPlain) ?? wrongs[0];
  if (!wrong) return [];
  // If the right verdict is printed too, this one may be about something else.
  const isPlain = wrong.isPlain && wrongs.length === verdicts.length;
  const message = `${expected} The program says that ${OUTCOME_WORDS[wrong.outcome]}.`;
  return [{ ...finding, message, ...evidenceFrom(wrong.place, isPlain) }];
}

/** Why two picks cannot be played against each other, if they cannot. */
export function describeClash(user: string, computer: string): string | undefined {
  if (user === computer)
    return `Both sides chose ${user}. The computer must pick a different sequence.`;
  if (user.length !== computer.length)
    return `The user chose ${user} and the computer ${computer}. The two must have the same length.`;
  return undefined;
}
