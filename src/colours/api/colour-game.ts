import type { RouteGroup } from '../../shared/http/route.ts';
import { COLOUR_ERRORS } from './errors.ts';

/** What the colour game's route groups share. They are in three functions, so that each starts quickly. */
export const COLOUR_GAME: Omit<RouteGroup, 'routes'> = {
  product: 'colours',
  tag: {
    name: 'Colour game',
    description: 'Play Penney’s game with cards, open a permalink, and ask for exact odds.',
  },
  errors: COLOUR_ERRORS,
};
