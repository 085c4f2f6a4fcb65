import type { Deck } from '../../cards/deck.ts';
import type { Seed } from '../../cards/seed.ts';
import { BadInput } from '../../shared/bad-input.ts';
import { splitLink } from '../../shared/links.ts';
import { dealFrom, type Game, playGame } from '../game.ts';
import { type MatchUp, parseScoring, toMatchUp } from '../match-up.ts';
import { parseSequence } from '../sequence.ts';
import {
  DAMAGED_LINK,
  formatDeckPart,
  formatSeedPart,
  parseDeckPart,
  parseLink,
  parseSeedPart,
  withCheck,
} from './link-parts.ts';

// This format must never change. docs/api.md describes it, and tests/fixtures/permalinks.json has
// examples.

const ROOT = '/g/1/';
const GAME = /^([RB]+)-([RB]+)\/([a-z]+)\/([sbd]-[\w-]+)/;

/** A link needs the deck only if there is no seed to shuffle it from. */
type LinkableGame = MatchUp &
  ({ readonly seed: Seed } | { readonly seed: null; readonly deck: Deck });

/** The path of a game's permalink, such as `/g/1/RBR-BRB/tricks/s-hello/…`. */
export function formatPermalink(game: LinkableGame): string {
  return withCheck(ROOT + formatGame(game));
}

/** The game at a path, or `undefined` if the link is damaged. */
export function parsePermalink(path: string): Game | undefined {
  return parseLink(path, () => parseGame(path.slice(ROOT.length)), formatPermalink);
}

/** Gives the middle of a link, such as `RBR-BRB/tricks/s-hello`. */
export function formatGame(game: LinkableGame): string {
  const { user, computer, scoring } = game;
  const deal = game.seed === null ? formatDeckPart(game.deck) : formatSeedPart(game.seed);
  return `${user}-${computer}/${scoring}/${deal}`;
}

/** Reads the game that the text starts with. */
export function parseGame(text: string): Game {
  const [, user = '', computer = '', scoring = '', deal = ''] = GAME.exec(text) ?? [];
  return playGame(
    toMatchUp(parseSequence(user), parseSequence(computer), parseScoring(scoring)),
    deal.startsWith('d-')
      ? { seed: null, deck: parseDeckPart(deal) }
      : dealFrom(parseSeedPart(deal)),
  );
}

/** People paste links without their scheme, and with the punctuation round them. */
export function parsePastedLink(text: string): Game {
  const game = parsePermalink(splitLink(/\/g\/[\w/-]*(\.\w+)?/.exec(text)?.[0] ?? '').path);
  if (!game) throw new BadInput(DAMAGED_LINK);
  return game;
}
