import { PACK } from '../cards/card.ts';
import { toDeck } from '../cards/deck.ts';
import { parseSeed } from '../cards/seed.ts';
import { fromBase64, toBase64 } from '../util/base64.ts';
import { hexDigest } from '../util/digest.ts';
import { at } from '../util/lists.ts';
import { parseKeyword } from '../util/text.ts';
import { type Deal, dealFrom, type Game, playGame } from './game.ts';
import { type MatchUp, SCORINGS, toMatchUp } from './match-up.ts';
import { parseSequence } from './sequence.ts';

// This spelling is frozen. docs/api.md describes it; tests/fixtures/permalinks.json holds it.
const PATH = /^\/g\/1\/([RB]+)-([RB]+)\/([a-z]+)\/([sbd])-([\w-]+)\/[0-9a-f]{8}$/;
const PLAIN_SEED = /^[A-Za-z0-9-]+$/;
/** One letter for each card of a new pack, so capitals are the red cards. */
const CARD_LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';
const CHECK_LENGTH = 8;

export const DAMAGED_LINK =
  'This link is damaged: it was cut short or mistyped. Copy the whole link and try again.';

/** The path of a game's permalink, such as `/g/1/RBR-BRB/tricks/s-hello/…`. */
export function formatPermalink(game: MatchUp & Deal): string {
  const path = `/g/1/${game.user}-${game.computer}/${game.scoring}/${formatDeal(game)}`;
  return `${path}/${hexDigest(path, CHECK_LENGTH)}`;
}

function formatDeal({ seed, deck }: Deal): string {
  if (seed === null) return `d-${deck.map((card) => CARD_LETTERS[PACK.indexOf(card)]).join('')}`;
  return PLAIN_SEED.test(seed) ? `s-${seed}` : `b-${toBase64(seed)}`;
}

/** The game at a path, or `undefined` if the link is damaged. */
export function parsePermalink(path: string): Game | undefined {
  const [, user = '', computer = '', scoring = '', kind = '', deal = ''] = PATH.exec(path) ?? [];
  try {
    const matchUp = toMatchUp(
      parseSequence(user),
      parseSequence(computer),
      parseKeyword(scoring, SCORINGS),
    );
    const game = playGame(matchUp, parseDeal(kind, deal));
    // Writing the link again tests the check value, and leaves each game with one spelling.
    return formatPermalink(game) === path ? game : undefined;
  } catch {
    return undefined;
  }
}

function parseDeal(kind: string, text: string): Deal {
  if (kind !== 'd') return dealFrom(parseSeed(kind === 'b' ? fromBase64(text) : text));
  const cards = [...text].map((letter) => at(PACK, CARD_LETTERS.indexOf(letter)));
  return { seed: null, deck: toDeck(cards) };
}
