import { Refusal } from '../../../shared/http/problem.ts';
import { quote } from '../../../shared/words.ts';
import type { Grounds } from '../../tables/objection.ts';

export function noSuchTable(code: string): Refusal {
  return new Refusal(
    'no-table',
    `There is no table ${quote(code)}. Check the code. A table that never starts expires after a day.`,
  );
}

const DETAILS = {
  'not-host': 'Only the host can do that.',
  'table-full': 'Every seat is taken. You can still watch.',
  removed: 'The host removed you from this table. You can still watch.',
  'table-started': 'This game has started. Anyone who has no seat can watch it.',
  'table-not-started': 'The cards are not dealt yet. The host starts the game.',
  'game-not-over': 'The game is not over. Finish it before a rematch.',
  'game-over': 'The game is over, so it takes no more moves.',
  'empty-seat': 'That person is not in that seat. They may have left already.',
  'already-moved': 'You have made a different move on that turn, and a seat has only one.',
  'player-away': 'A computer is covering for you. Take your seat back first, with DELETE on /away.',
  'out-of-turn': 'That move is not wanted of you now. The view’s "awaiting" says what is.',
} as const;

export function explainGrounds(grounds: Grounds): Refusal {
  const inField = (field: string, detail: string): Refusal =>
    new Refusal(grounds.code, detail, { field });
  switch (grounds.code) {
    case 'too-many-reactions':
      return new Refusal(grounds.code, 'Send one reaction a second at most.', {
        headers: { 'retry-after': '1' },
      });
    case 'name-taken':
      return inField(
        'name',
        `${quote(grounds.name)} is at this table already. Choose another name.`,
      );
    case 'too-few-seats':
      return inField(
        'seats',
        `${grounds.people} people have come. Keep a seat for each, or remove someone.`,
      );
    case 'wrong-turn':
      return inField('turn', `The table is at turn ${grounds.turn}. Fetch it and move from there.`);
    default:
      return new Refusal(grounds.code, DETAILS[grounds.code]);
  }
}
