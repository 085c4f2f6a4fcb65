import type { Grounds } from '../../cheat/tables/objection.ts';
import { quote } from '../../util/words.ts';
import { Refusal } from '../http/refusal.tsx';

export function noSuchTable(code: string): Refusal {
  return new Refusal(
    404,
    `There is no table ${quote(code)}. Check the code. A table that never starts is deleted after a day.`,
  );
}

const CONFLICTS = {
  full: 'Every seat is taken. You can watch, or ask the host for more seats.',
  started: 'This game has started. Anyone who has no seat can watch it.',
  'not-started': 'The cards are not dealt yet. The host starts the game.',
  'not-over': 'The game is not over. Finish it before a rematch.',
  over: 'The game is over, so it takes no more moves.',
  'empty-seat': 'No person is in that seat. They may have left already.',
  'already-moved': 'You have made a different move on that turn, and a seat has only one.',
  away: 'A computer is covering for you. Take your seat back first, with DELETE on /away.',
  'out-of-turn': 'That move is not wanted of you now. The view’s "awaiting" says what is.',
} as const;

export function explainGrounds(grounds: Grounds): Refusal {
  switch (grounds.code) {
    case 'not-host':
      return new Refusal(403, 'Only the host can do that.');
    case 'too-soon':
      return new Refusal(429, 'Send one reaction a second at most.', {
        headers: { 'retry-after': '1' },
      });
    case 'name-taken':
      return new Refusal(
        409,
        `${quote(grounds.name)} is at this table already. Choose another name.`,
        {
          field: 'name',
        },
      );
    case 'too-few-seats':
      return new Refusal(
        409,
        `${grounds.people} people have come. Keep a seat for each, or remove someone.`,
        {
          field: 'seats',
        },
      );
    case 'wrong-turn':
      return new Refusal(
        409,
        `The table is at turn ${grounds.turn}. Fetch it and move from there.`,
        {
          field: 'turn',
        },
      );
    default:
      return new Refusal(409, CONFLICTS[grounds.code]);
  }
}
