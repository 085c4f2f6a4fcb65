import { type AppError, type ErrorTable, errorsFrom } from '../shared/app-error.ts';

const MOVED_ON = 'The game has moved on, so that came too late.';

export const CHEAT_ERRORS = {
  'illegal-move': [400, 'The move breaks a rule of Cheat', 'The rules do not allow that move now.'],
  'not-host': [403, 'Only the table’s host may', 'Only the host can do that.'],
  removed: [
    403,
    'The host removed this key’s player from the table',
    'The host has removed you from this table. You can stay and watch.',
  ],
  'no-game': [
    404,
    'No game of Cheat has that id',
    'There is no game at this link. Check it, or start a new game.',
  ],
  'no-replay': [404, 'No finished game has that address'],
  'damaged-game': [404, 'A link that should hold a game is cut, altered or too long'],
  'no-table': [404, 'No table has that code'],
  'game-over': [409, 'The game is over', 'The game is over, so it takes no more moves.'],
  'game-not-over': [409, 'The game is not over', 'The game is not over yet.'],
  'wrong-step': [409, 'The move is for another step of the game', MOVED_ON],
  'no-score': [409, 'The game is not a ranked win'],
  'table-full': [409, 'Every seat is taken', 'Every seat is taken. You can stay and watch.'],
  'table-started': [409, 'The cards are dealt already', 'The game has started.'],
  'table-not-started': [409, 'The cards are not dealt yet', 'The host has not dealt yet.'],
  'name-taken': [409, 'Someone at the table has that name'],
  'too-few-seats': [409, 'More people have come than there would be seats'],
  'empty-seat': [409, 'No person is in that seat, or not the one named', 'They have left already.'],
  'wrong-turn': [409, 'The move is for another turn', MOVED_ON],
  'out-of-turn': [409, 'That move is not wanted of this seat now', MOVED_ON],
  'already-moved': [
    409,
    'This seat has made another move on that turn',
    'You have made your move already.',
  ],
  'player-away': [
    409,
    'A computer is covering for this seat',
    'A computer is covering for you. Take your seat back first.',
  ],
  'too-many-reactions': [
    429,
    'This seat reacted less than a second ago',
    'Wait a second between reactions.',
  ],
} satisfies ErrorTable;

export const cheatError = /* @__PURE__ */ errorsFrom(CHEAT_ERRORS);

/** A move that breaks a rule. Unless another is named, the field at fault is the move's type. */
export function illegalMove(message: string, field = 'type'): AppError {
  return cheatError('illegal-move', message, { field });
}
