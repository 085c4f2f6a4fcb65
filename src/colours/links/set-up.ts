import type { Deck } from '../../cards/deck.ts';
import type { Seed } from '../../cards/seed.ts';
import { BadInput, inField } from '../../shared/bad-input.ts';
import { range } from '../../shared/lists.ts';
import type { Game } from '../game.ts';
import { type Opponent, type PickMethod, parseScoring, type Scoring } from '../match-up.ts';
import { numberedSeed, parseExperimentSeed } from '../odds/experiment.ts';
import { parseOpponent, play } from '../play.ts';
import { parseSequence, type Sequence } from '../sequence.ts';
import {
  formatDeckPart,
  formatSeedPart,
  parseDeckPart,
  parseLink,
  parseSeedPart,
  withCheck,
} from './link-parts.ts';

export interface SetUp {
  /** The user's sequence, or only its length if that is left to whoever opens the link. */
  readonly user: Sequence | number;
  readonly opponent: Opponent;
  readonly scoring: Scoring;
  readonly seed?: Seed | undefined;
  readonly deck?: Deck | undefined;
}

/** `/deal` opens the form with the set-up filled in, and `/ten` plays ten games of it. */
type SetUpRoot = '/deal' | '/ten';

const PATH = /^\/\w+\/1\/([345]|[RB]+)-(\w+)\/([a-z]+)(?:\/([sb]-[\w-]+))?(?:\/(d-\w+))?\/\w+$/;
/** Matches a generated seed: either the server's random one, or that of one game in a series. */
const GENERATED_SEED = /^[0-9a-f]{24}$|^game-\d+-/;

/** Gives a path such as `/deal/1/3-best/tricks/s-monday/…`. This format must never change. */
export function formatSetUp(
  { user, opponent, scoring, seed, deck }: SetUp,
  root: SetUpRoot = '/deal',
): string {
  const parts = [
    root,
    '1',
    `${user}-${opponent}`,
    scoring,
    seed && formatSeedPart(seed),
    deck && formatDeckPart(deck),
  ];
  return withCheck(parts.filter(Boolean).join('/'));
}

export function parseSetUp(path: string, root: SetUpRoot = '/deal'): SetUp | undefined {
  const [, user = '', opponent = '', scoring = '', seed, deck] = PATH.exec(path) ?? [];
  const read = (): SetUp => ({
    user: Number(user) || parseSequence(user),
    opponent: parseOpponent(opponent),
    scoring: parseScoring(scoring),
    seed: seed ? parseSeedPart(seed) : undefined,
    deck: deck ? parseDeckPart(deck) : undefined,
  });
  return parseLink(path, read, (setUp) => formatSetUp(setUp, root));
}

/** The set-up that led to a game. It keeps a seed that the user chose, but not a generated one. */
export function setUpOf({ user, computer, scoring, seed, deck }: Game, method: PickMethod): SetUp {
  const opponent = method === 'named' ? computer : method;
  if (seed === null) return { user, opponent, scoring, deck };
  return { user, opponent, scoring, seed: chosenSeed(seed) };
}

export function chosenSeed(seed: Seed | undefined): Seed | undefined {
  return seed && GENERATED_SEED.test(seed) ? undefined : seed;
}

/** Each game has a seed of its own, so a random opponent picks afresh. */
export function playTen({ user, opponent, scoring, seed, deck }: SetUp): Game[] {
  if (deck)
    throw new BadInput(
      'A real pack gives the same game every time. Clear it to play ten, or press Deal.',
      'deck',
    );
  if (!seed || typeof user === 'number') throw new BadInput('Ten games need a seed and a pick.');
  const short = inField('seed', () => parseExperimentSeed(seed));
  return range(10).map((index) =>
    play({ user, opponent, scoring, seed: numberedSeed(short, index + 1) }),
  );
}
