import { type ErrorTable, errorsFrom } from '../app-error.ts';

const TOKEN_GONE = 'You are no longer in this class or at this table.';

/** The errors that any product's routes can give. */
export const HTTP_ERRORS = {
  'bad-value': [400, 'A field’s value cannot be used'],
  'missing-field': [400, 'A field that is needed was not sent'],
  'unknown-field': [400, 'A field is not one that this request takes'],
  'conflicting-fields': [400, 'A thing was given twice, with different values'],
  'unreadable-body': [
    400,
    'The body is cut off, or is not the JSON or multipart that it seems',
    'What you sent did not arrive whole. Try again.',
  ],
  'bad-request': [400, 'The URL or the headers are not valid HTTP'],
  'no-token': [401, 'A token is needed', TOKEN_GONE],
  'unknown-token': [401, 'The token is not one of this class’s or table’s', TOKEN_GONE],
  'no-route': [404, 'The path is not one of ours', 'There is no page at this address.'],
  'wrong-method': [
    405,
    'The path does not take that method',
    'This address is for programs, or for a form. It has no page.',
  ],
  'too-slow': [408, 'The request took too long to arrive'],
  'too-large': [413, 'The body is over its limit'],
  'too-many-guesses': [
    429,
    'Too many wrong codes came from this address',
    'Too many wrong codes came from your network. Try again in a few seconds.',
  ],
  'too-many-made': [429, 'This address has made too many games, tables or classes'],
  'headers-too-large': [431, 'The URL and headers are over their limit'],
  'server-error': [500, 'A fault of ours'],
  'storage-unavailable': [
    503,
    'Storage is not ready. Send the same request again',
    'The server is having trouble just now.',
  ],
  busy: [
    503,
    'Too much slow work is waiting. Send the same request again',
    'The server is busy. Try again in a moment.',
  ],
  'not-set-up': [
    503,
    'The server needs mending by whoever runs it. The detail says how',
    'This site is not set up for that. Tell whoever runs it: its log has the cause.',
  ],
  'no-database': [
    503,
    'The site has no database, which this request needs. Sending it again will not help',
    'That needs a database, and this site has none. Whoever runs it can add one.',
  ],
} satisfies ErrorTable;

export const httpError = errorsFrom(HTTP_ERRORS);
