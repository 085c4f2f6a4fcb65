import { type ErrorTable, errorsFrom } from '../../shared/app-error.ts';

export const COLOUR_ERRORS = {
  'damaged-link': [404, 'The link is cut short or mistyped'],
  'no-embed': [404, 'The link to embed is not that of one of our games'],
  'no-format': [501, 'oEmbed is given only as JSON'],
} satisfies ErrorTable;

export const colourError = errorsFrom(COLOUR_ERRORS);
