import { type Card, isRed, suitOf } from '../cards/card.ts';
import type { Picks } from '../colours/match-up.ts';
import { type Sequence, swapColours } from '../colours/sequence.ts';
import { keysOf } from '../shared/lists.ts';

// A "slip" is a mistake that beginners often make. Each is simulated on the program's own pack, and
// one that ends every trick where the program did is very likely the mistake that it made.

/** Gives the number of cards turned at the end of each trick. */
type TrickScanner = (deck: readonly Card[], picks: Picks) => number[];

interface ScanOptions {
  /** Whether a trick ends here, given the colours since the last one, and all so far. */
  readonly ends?: (pile: string, all: string) => boolean;
  readonly isRed?: (card: Card) => boolean;
}

function scan(deck: readonly Card[], picks: readonly string[], habits: ScanOptions = {}): number[] {
  const { ends = (pile) => endsWithAny(pile, picks) } = habits;
  const colours = deck.map((card) => ((habits.isRed ?? isRed)(card) ? 'R' : 'B')).join('');
  const found: number[] = [];
  for (let turned = 1; turned <= colours.length; turned++) {
    if (ends(colours.slice(found.at(-1) ?? 0, turned), colours.slice(0, turned)))
      found.push(turned);
  }
  return found;
}

function endsWithAny(colours: string, picks: readonly string[]): boolean {
  return picks.some((pick) => colours.endsWith(pick));
}

const both = ({ user, computer }: Picks): Sequence[] => [user, computer];

const backwards = (pick: string): string => [...pick].reverse().join('');

/**
 * Simulates a counter of matched colours that a mismatch resets to 0, or with `retries` to 0 or 1.
 */
function countsUp(pile: string, pick: string, { retries }: { retries: boolean }): boolean {
  let matched = 0;
  for (const colour of pile) {
    if (colour === pick[matched]) matched++;
    else matched = Number(retries && colour === pick[0]);
  }
  return matched === pick.length;
}

const restarting =
  (retries: boolean): TrickScanner =>
  (deck, picks) =>
    scan(deck, [], {
      ends: (pile) => both(picks).some((pick) => countsUp(pile, pick, { retries })),
    });

const redsAre =
  (suits: string): TrickScanner =>
  (deck, picks) =>
    scan(deck, both(picks), { isRed: (card) => suits.includes(suitOf(card)) });

/** The more specific slips come first, because two can agree on one pack. */
export const SLIPS = {
  'last-card': {
    hint: 'The loop seems to stop one card short of the end.',
    scans: [(deck, picks) => scan(deck.slice(0, -1), both(picks))],
  },
  leftover: {
    hint: 'The cards after the last trick count for nobody.',
    scans: [(deck, picks) => [...new Set([...scan(deck, both(picks)), deck.length])]],
  },
  across: {
    hint: 'The program seems to match across the last trick. Matching must start afresh after each.',
    scans: [(deck, picks) => scan(deck, [], { ends: (_, all) => endsWithAny(all, both(picks)) })],
  },
  'one-side': {
    hint: 'The program seems to look for only one of the two sequences.',
    scans: [(deck, { user }) => scan(deck, [user]), (deck, { computer }) => scan(deck, [computer])],
  },
  late: {
    hint: 'The program seems to look for a match before it adds the new card, and so runs one card late.',
    scans: [
      (deck, picks) =>
        scan(deck, [], { ends: (pile) => endsWithAny(pile.slice(0, -1), both(picks)) }),
    ],
  },
  groups: {
    hint: 'The program seems to look at the cards in separate groups. It must look at the latest ones after every card.',
    scans: [
      (deck, picks) =>
        scan(deck, [], {
          ends: (pile) => pile.length % picks.user.length === 0 && endsWithAny(pile, both(picks)),
        }),
    ],
  },
  restart: {
    hint: 'After a mismatch the program seems to start from nothing, though the latest cards may already begin a match.',
    scans: [restarting(false), restarting(true)],
  },
  reversed: {
    hint: 'The program seems to compare a sequence in reverse order, or to print it backwards.',
    scans: [
      (deck, picks) => scan(deck, both(picks).map(backwards)),
      (deck, { user, computer }) => scan(deck, [user, backwards(computer)]),
      (deck, { user, computer }) => scan(deck, [backwards(user), computer]),
    ],
  },
  suits: {
    hint: 'The program seems to have a suit’s colour wrong. Hearts and diamonds are red.',
    scans: [
      (deck, picks) => scan(deck, both(picks).map(swapColours)),
      ...['H', 'D', 'HS', 'HC', 'DS', 'DC'].map(redsAre),
    ],
  },
} satisfies Record<string, { hint: string; scans: TrickScanner[] }>;

export type SlipName = keyof typeof SLIPS;

/** A game, and after how many cards a program ended each of its tricks. */
export interface GameWithEnds extends Picks {
  readonly deck: readonly Card[];
  readonly ends: readonly number[];
}

export const SLIP_SCANS: readonly { readonly slip: SlipName; readonly scan: TrickScanner }[] =
  keysOf(SLIPS).flatMap((slip) =>
    SLIPS[slip].scans.map((each: TrickScanner) => ({ slip, scan: each })),
  );

/** The slip that would end the tricks of all these games just where the program did, if we know one. */
export function likelySlip(games: readonly GameWithEnds[]): SlipName | undefined {
  return SLIP_SCANS.find((each) =>
    games.every((game) => `${each.scan(game.deck, game)}` === `${game.ends}`),
  )?.slip;
}

export function withSlip<Found extends { readonly message: string }>(
  fault: Found,
  slip: SlipName | undefined,
): Found & { readonly slip?: SlipName } {
  return slip ? { ...fault, slip, message: `${fault.message} ${SLIPS[slip].hint}` } : fault;
}
