import { formatCard, PACK } from '../../cards/card.ts';
import { at } from '../../util/lists.ts';
import { listOf } from '../../util/words.ts';
import type { Game } from '../game.ts';
import { type Outcome, SCORINGS, type Scoring, SIDES } from '../match-up.ts';
import { ownScore, type Stated } from '../reading/read.ts';
import type { Quote } from '../reading/script.ts';
import type { CardToken } from '../reading/tokens.ts';
import type { Total } from '../reading/totals.ts';
import { outcomeOf, scoreOf } from '../score.ts';
import { colourOf, formatSequence, nameColour } from '../sequence.ts';
import { formatPoints } from '../transcript.ts';
import { trickEnds } from '../tricks.ts';
import type { SlipName } from './slips.ts';

export const FAULT_CODES = ['picks', 'deck', 'trick', 'winner', 'score', 'outcome'] as const;

export interface Fault {
  readonly code: (typeof FAULT_CODES)[number];
  readonly line?: number;
  /** The trick's number, from 1. */
  readonly trick?: number;
  readonly slip?: SlipName;
  readonly message: string;
}

/** A fault, and what it rests on. */
export interface Finding extends Omit<Fault, 'line'> {
  readonly place?: Quote | undefined;
  /** Something that was read plainly, or doubtfully, or something that was not found. */
  readonly evidence: 'plain' | 'doubtful' | 'absent';
}

export const RESULTS: Readonly<Record<Outcome, string>> = {
  user: 'the user wins',
  computer: 'the computer wins',
  draw: 'it is a draw',
};

function restingOn({
  place,
  isPlain,
}: {
  place: Quote;
  isPlain: boolean;
}): Pick<Finding, 'place' | 'evidence'> {
  return { place, evidence: isPlain ? 'plain' : 'doubtful' };
}

/** Sets what a text states against the game as it should go. A fault that only follows from another is left out. */
export function faultsOfPlay(stated: Stated, cards: readonly CardToken[], game: Game): Finding[] {
  return [
    ...faultsOfTricks(stated, cards, game),
    ...scoreFaults(stated, game),
    ...outcomeFaults(stated, game),
  ];
}

type Tricks = Pick<Stated, 'tricks'>;

export function faultsOfTricks(stated: Tricks, cards: readonly CardToken[], game: Game): Finding[] {
  const ends = [...trickEnds(game.deck, game).keys()];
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
  const fault = (does: string): Pick<Finding, 'code' | 'trick' | 'message'> => ({
    code: 'trick',
    trick,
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
    ...restingOn(stated),
  };
}

function winnerFaults({ tricks }: Tricks, game: Game, agreed: number): Finding[] {
  const faults = tricks.slice(0, agreed).flatMap((stated, index): Finding[] => {
    const right = at(game.tricks, index).winner;
    if ((stated.winner ?? right) === right) return [];
    const message = `Trick ${index + 1} ends on ${formatSequence(game[right])}, so it goes to the ${right}, and not the ${stated.winner}.`;
    return [{ code: 'winner', trick: index + 1, message, ...restingOn(stated) }];
  });
  if (faults.length < 2 || faults.length < agreed) return faults;
  const first = at(faults, 0);
  return [
    {
      ...first,
      message: `${first.message} Every trick is the same, so the sides seem to be swapped.`,
    },
  ];
}

export function scoreFaults({ totals, tricks }: Omit<Stated, 'verdicts'>, game: Game): Finding[] {
  const rightly = (scoring: Scoring): string => {
    const score = scoreOf(game.tricks, scoring);
    return `The user has ${formatPoints(score.user, scoring)} and the computer ${score.computer}.`;
  };
  const own = { tricks: ownScore(tricks, 'tricks'), cards: ownScore(tricks, 'cards') };
  const agrees = ({ side, points, unit = game.scoring }: Total): boolean =>
    points === own[unit][side] || points === scoreOf(game.tricks, unit)[side];
  const given = SIDES.filter((side) => totals.some((it) => it.side === side && agrees(it)));
  const others = otherFigures(game);
  const wrongs = totals.filter(
    (total) =>
      !agrees(total) && (total.isPlain || !given.includes(total.side) || !others.has(total.points)),
  );
  const wrong = wrongs.find(({ isPlain }) => isPlain) ?? wrongs[0];
  if (wrong) {
    const message = `${rightly(wrong.unit ?? game.scoring)} The program gives the ${wrong.side} ${wrong.points}.`;
    return [{ code: 'score', message, ...restingOn(wrong) }];
  }
  const absent = SIDES.filter((side) => !given.includes(side)).map((side) => `the ${side}`);
  if (absent.length === 0) return [];
  const message = `No total is given for ${listOf(absent, 'or')} after the last trick. ${rightly(game.scoring)}`;
  return [{ code: 'score', message, evidence: 'absent' }];
}

/** What else a program may truly count at the end: the margin, the sum, and the cards left over. */
function otherFigures({ tricks, leftover }: Game): Set<number> {
  const figures = SCORINGS.flatMap((scoring) => {
    const { user, computer } = scoreOf(tricks, scoring);
    return [user, computer, user + computer, Math.abs(user - computer)];
  });
  return new Set([...figures, leftover.length, PACK.length]);
}

export function outcomeFaults({ verdicts, totals, tricks }: Stated, game: Game): Finding[] {
  const rightly = `At ${game.score.user} to ${game.score.computer}, ${RESULTS[game.outcome]}.`;
  if (verdicts.length === 0)
    return [{ code: 'outcome', message: `No verdict is given. ${rightly}`, evidence: 'absent' }];
  const own = { ...ownScore(tricks, game.scoring) };
  for (const { side, points, isPlain, unit = game.scoring } of totals) {
    if (unit === game.scoring && isPlain) own[side] = points;
  }
  const wrongs = verdicts.filter(
    ({ outcome }) => ![game.outcome, outcomeOf(own)].includes(outcome),
  );
  const wrong = wrongs.find(({ isPlain }) => isPlain) ?? wrongs[0];
  if (!wrong) return [];
  const message = `${rightly} The program says that ${RESULTS[wrong.outcome]}.`;
  return [{ code: 'outcome', message, ...restingOn(wrong) }];
}

/** Why two picks cannot be played against each other, if they cannot. */
export function clashOf(user: string, computer: string): string | undefined {
  if (user === computer)
    return `Both sides chose ${user}. The computer must pick a different sequence.`;
  if (user.length !== computer.length)
    return `The user chose ${user} and the computer ${computer}. The two must have the same length.`;
  return undefined;
}
