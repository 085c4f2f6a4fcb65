import { formatCard } from '../cards/card.ts';
import { at } from '../util/lists.ts';
import { listOf } from '../util/words.ts';
import { type Game, outcomeOf, type Score, scoreOf } from './game.ts';
import { type Outcome, type Scoring, SIDES } from './match-up.ts';
import type { Reading } from './reading/read.ts';
import { colourOf, formatSequence, nameColour } from './sequence.ts';
import { likelySlip, type SlipName } from './slips.ts';
import { formatPoints } from './transcript.ts';

export const FAULT_CODES = ['picks', 'deck', 'trick', 'winner', 'score', 'outcome'] as const;

export interface Fault {
  readonly code: (typeof FAULT_CODES)[number];
  readonly line?: number;
  /** The trick's number, from 1. */
  readonly trick?: number;
  readonly slip?: SlipName;
  readonly message: string;
}

const RESULTS: Readonly<Record<Outcome, string>> = {
  user: 'the user wins',
  computer: 'the computer wins',
  draw: 'it is a draw',
};

/** Sets what a text states against the game as it should go. A fault that only follows from another is left out. */
export function faultsOfPlay(reading: Reading, game: Game): Fault[] {
  const ends = game.tricks.map(({ cards }) => game.deck.indexOf(at(cards, cards.length - 1)) + 1);
  let agreed = 0;
  while (agreed < ends.length && ends[agreed] === reading.tricks[agreed]?.end) agreed++;
  const isWhole = agreed === ends.length && agreed === reading.tricks.length;
  return [
    ...(isWhole ? [] : [trickFault(reading, game, agreed, ends[agreed])]),
    ...winnerFaults(reading, game, agreed),
    ...scoreFaults(reading, game),
    ...outcomeFaults(reading, game),
  ];
}

function trickFault(
  { tricks, cards }: Reading,
  game: Game,
  index: number,
  rightEnd: number | undefined,
): Fault {
  const stated = tricks[index];
  const card = (turned: number): string => formatCard(at(game.deck, turned - 1));
  const trick = index + 1;
  const should = rightEnd
    ? `Trick ${trick} should end at card ${rightEnd}, ${card(rightEnd)}, where ${formatSequence(game[at(game.tricks, index).winner])} comes up.`
    : `There is no trick ${trick}, because neither sequence comes up again.`;

  const start = tricks[index - 1]?.end ?? 0;
  const latest = (end: number): string =>
    game.deck
      .slice(Math.max(start, end - game.user.length), end)
      .map(colourOf)
      .map(nameColour)
      .join(' ');
  let does = 'It is never announced.';
  if (stated?.end === start) does = 'One is announced with no cards.';
  else if (stated && rightEnd && stated.end > rightEnd) does = `It runs on to ${card(stated.end)}.`;
  else if (stated) does = `The program ends it at ${card(stated.end)}, on ${latest(stated.end)}.`;

  const { slip, hint } =
    (tricks.length > 0 &&
      likelySlip(
        game.deck,
        game,
        tricks.map(({ end }) => end),
      )) ||
    {};
  const { line } = stated ?? at(cards, (rightEnd ?? 1) - 1);
  return {
    code: 'trick',
    line,
    trick,
    ...(slip && { slip }),
    message: [should, does, hint].filter(Boolean).join(' '),
  };
}

function winnerFaults({ tricks }: Reading, game: Game, agreed: number): Fault[] {
  const faults = tricks.slice(0, agreed).flatMap(({ winner, line }, index): Fault[] => {
    const right = at(game.tricks, index).winner;
    const message = `Trick ${index + 1} ends on ${formatSequence(game[right])}, so it goes to the ${right}, and not the ${winner}.`;
    return winner === right ? [] : [{ code: 'winner', line, trick: index + 1, message }];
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

/** The score that follows from the tricks as the program gave them. */
function ownScore({ tricks }: Reading, scoring: Scoring): Score {
  const score = { user: 0, computer: 0 };
  for (const [index, { winner, end }] of tricks.entries()) {
    score[winner] += scoring === 'cards' ? end - (tricks[index - 1]?.end ?? 0) : 1;
  }
  return score;
}

function scoreFaults(reading: Reading, game: Game): Fault[] {
  const rightly = (scoring: Scoring): string => {
    const score = scoreOf(game.tricks, scoring);
    return `The user has ${formatPoints(score.user, scoring)} and the computer ${score.computer}.`;
  };
  const absent = SIDES.filter((side) => !reading.totals.some((total) => total.side === side));
  if (absent.length > 0) {
    const sides = listOf(
      absent.map((side) => `the ${side}`),
      'or',
    );
    return [
      {
        code: 'score',
        message: `No total is given for ${sides} after the last trick. ${rightly(game.scoring)}`,
      },
    ];
  }
  const own = { tricks: ownScore(reading, 'tricks'), cards: ownScore(reading, 'cards') };
  const wrong = reading.totals.find(
    ({ side, points, unit = game.scoring }) =>
      points !== own[unit][side] && points !== scoreOf(game.tricks, unit)[side],
  );
  if (!wrong) return [];
  const message = `${rightly(wrong.unit ?? game.scoring)} The program gives the ${wrong.side} ${wrong.points}.`;
  return [{ code: 'score', line: wrong.line, message }];
}

function outcomeFaults(reading: Reading, game: Game): Fault[] {
  const { verdicts, totals } = reading;
  const rightly = `At ${game.score.user} to ${game.score.computer}, ${RESULTS[game.outcome]}.`;
  if (verdicts.length === 0)
    return [{ code: 'outcome', message: `No verdict is given. ${rightly}` }];
  const own = { ...ownScore(reading, game.scoring) };
  for (const { side, points, unit = game.scoring } of totals) {
    if (unit === game.scoring) own[side] = points;
  }
  const wrong = verdicts.find(
    ({ outcome }) => outcome !== game.outcome && outcome !== outcomeOf(own),
  );
  return wrong
    ? [
        {
          code: 'outcome',
          line: wrong.line,
          message: `${rightly} The program says that ${RESULTS[wrong.outcome]}.`,
        },
      ]
    : [];
}
