/** Every way in which a request is refused: its status, and what it means. Codes are only ever added. */
export const REFUSALS = {
  'bad-value': [400, 'A field’s value cannot be used'],
  'missing-field': [400, 'A field that is needed was not sent'],
  'unknown-field': [400, 'A field is not one that this request takes'],
  'conflicting-fields': [400, 'A thing was given twice, with different values'],
  'unreadable-body': [400, 'The body is cut off, or is not the JSON or multipart that it seems'],
  'bad-request': [400, 'The URL or the headers are not valid HTTP'],
  'illegal-move': [400, 'The move breaks a rule of Cheat'],
  'no-token': [401, 'A token is needed'],
  'unknown-token': [401, 'The token is not one of this class’s or table’s'],
  'not-teacher': [403, 'Only the teacher may'],
  'not-pupil': [403, 'Only a pupil may'],
  'not-host': [403, 'Only the table’s host may'],
  removed: [403, 'The host removed this key’s player from the table'],
  'no-route': [404, 'The path is not one of ours'],
  'damaged-link': [404, 'The link is cut short or mistyped'],
  'no-game': [404, 'No game of Cheat has that id'],
  'no-replay': [404, 'No finished game has that address'],
  'no-class': [404, 'No class has that code'],
  'no-table': [404, 'No table has that code'],
  'no-embed': [404, 'The link to embed is not that of one of our games'],
  'wrong-method': [405, 'The path does not take that method'],
  'too-slow': [408, 'The request took too long to arrive'],
  'game-over': [409, 'The game is over'],
  'game-not-over': [409, 'The game is not over'],
  'wrong-step': [409, 'The move is for another step of the game'],
  'no-score': [409, 'The game is not a ranked win'],
  'class-closed': [409, 'The lesson is over'],
  'class-locked': [409, 'The teacher has locked the class'],
  'class-full': [409, 'The class has no more room'],
  'too-many-games': [409, 'The pupil has played as many games as one may in a round'],
  'wrong-stage': [409, 'The lesson is not at a round of play'],
  'wrong-played': [409, 'The pupil has played another number of games'],
  'wrong-pick': [409, 'The computer has another pick for the pupil to answer'],
  'not-asked': [409, 'The pupil cannot vote or predict now'],
  'table-full': [409, 'Every seat is taken'],
  'table-started': [409, 'The cards are dealt already'],
  'table-not-started': [409, 'The cards are not dealt yet'],
  'name-taken': [409, 'Someone at the table has that name'],
  'too-few-seats': [409, 'More people have come than there would be seats'],
  'empty-seat': [409, 'No person is in that seat, or not the one named'],
  'wrong-turn': [409, 'The move is for another turn'],
  'out-of-turn': [409, 'That move is not wanted of this seat now'],
  'already-moved': [409, 'This seat has made another move on that turn'],
  'player-away': [409, 'A computer is covering for this seat'],
  'too-large': [413, 'The body is over its limit'],
  'too-many-guesses': [429, 'Too many wrong codes came from this address'],
  'too-many-reactions': [429, 'This seat reacted less than a second ago'],
  'headers-too-large': [431, 'The URL and headers are over their limit'],
  'server-error': [500, 'A fault of ours'],
  'no-format': [501, 'oEmbed is given only as JSON'],
  'storage-unavailable': [503, 'Storage is not ready. Send the same request again'],
  busy: [503, 'Too much slow work is waiting. Send the same request again'],
  'not-set-up': [503, 'The server needs mending by whoever runs it. The detail says how'],
} as const;

export type RefusalCode = keyof typeof REFUSALS;
export type RefusalStatus = (typeof REFUSALS)[RefusalCode][0];

/** What a page needs of a problem document. */
export interface Refused {
  readonly code: RefusalCode;
  /** For whoever wrote the request. */
  readonly detail: string;
  readonly field?: string | undefined;
  readonly requestId?: string | undefined;
}
