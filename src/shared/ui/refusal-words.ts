import type { RefusalCode, Refused } from '../http/errors.ts';

// The API's sentences speak of fields and tokens. A page says the same in a player's words.

type Words = string | ((refused: Refused) => string);

/** For a detail that is about what the person typed or played, and says what would work. */
const asSent: Words = ({ detail }) => detail;

const STALE = 'This page is out of date. Reload it, and try again.';
const MOVED_ON = 'The game has moved on, so that came too late.';
const SEAT_GONE = 'You are no longer in this class or at this table.';
export const TROUBLE = 'The server is having trouble just now.';

const MISSING: Readonly<Record<string, string>> = {
  user: 'Pick your colours first.',
  colour1: 'Choose a first colour.',
  colour2: 'Choose a second colour.',
  colour3: 'Choose a third colour.',
  colour4: 'Choose a fourth colour, or clear the fifth.',
  transcript: 'Paste a program’s output, or choose its file.',
  name: 'Type a name.',
};

const WORDS: Readonly<Record<RefusalCode, Words>> = {
  'bad-value': asSent,
  'missing-field': ({ field = '' }) => MISSING[field] ?? STALE,
  'unknown-field': asSent,
  'conflicting-fields': asSent,
  'unreadable-body': 'What you sent did not arrive whole. Try again.',
  'bad-request': 'This address cannot be read. Check it.',
  'illegal-move': 'The rules do not allow that move now.',
  'no-token': SEAT_GONE,
  'unknown-token': SEAT_GONE,
  'not-teacher': 'Only the teacher can do that.',
  'not-pupil': 'Only a pupil can play. Join the class first.',
  'not-host': 'Only the host can do that.',
  removed: 'The host has removed you from this table. You can stay and watch.',
  'no-route': 'There is no page at this address.',
  'damaged-link': asSent,
  'no-game': 'There is no game at this link. Check it, or start a new game.',
  'no-replay': asSent,
  'no-class': asSent,
  'no-table': asSent,
  'no-embed': asSent,
  'wrong-method': 'This address is for programs, or for a form. It has no page.',
  'too-slow': 'What you sent took too long to arrive. Try again.',
  'game-over': 'The game is over.',
  'game-not-over': 'The game is not over yet.',
  'wrong-step': MOVED_ON,
  'no-score': asSent,
  'class-closed': 'This lesson is over, so nobody else can join.',
  'class-locked': 'The teacher has locked this class. Ask them to unlock it.',
  'class-full': asSent,
  'too-many-games': asSent,
  'wrong-stage': 'The lesson has moved on, so those games were not played.',
  'wrong-played': 'You have played in another tab. Try again in a moment.',
  'wrong-pick': 'The computer has a new pick, so those games were not played.',
  'not-asked': 'The lesson has moved on, so that was not counted.',
  'table-full': 'Every seat is taken. You can stay and watch.',
  'table-started': 'The game has started.',
  'table-not-started': 'The cards are not dealt yet.',
  'name-taken': 'Someone with that name is at this table already. Choose another.',
  'too-few-seats': 'More people than that have come. Keep a seat for each, or remove someone.',
  'empty-seat': 'They have left already.',
  'wrong-turn': MOVED_ON,
  'out-of-turn': MOVED_ON,
  'already-moved': 'You have made your move already.',
  'player-away': 'A computer is covering for you. Take your seat back first.',
  'too-large': ({ field }) =>
    field === 'transcript'
      ? 'That is over 256 KiB. Check the output of one game.'
      : 'That is over 16 KiB, which is too much to send. Shorten it.',
  'too-many-guesses': 'Too many wrong codes came from your network. Try again in a few seconds.',
  'too-many-reactions': 'Wait a second between reactions.',
  'headers-too-large': 'This address is too long.',
  'server-error': ({ requestId }) =>
    requestId ? `${TROUBLE} If it goes on, report request ${requestId}.` : TROUBLE,
  'no-format': asSent,
  'storage-unavailable': TROUBLE,
  busy: 'The server is busy. Try again in a moment.',
  'not-set-up': 'This site is not set up for that. Tell whoever runs it: its log has the cause.',
};

export function wordRefusal(refused: Refused): string {
  // A page that was loaded before an upgrade may meet a code that it does not know.
  const words = WORDS[refused.code] ?? asSent;
  return typeof words === 'string' ? words : words(refused);
}
