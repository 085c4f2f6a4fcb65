import { bySide, otherSide, SIDES, type Side } from '../../colours/match-up.ts';
import type { Phrase, Term } from '../../colours/reading/phrases.ts';
import { shapesOf } from '../../colours/reading/phrases.ts';
import type { StatedTrick } from '../../colours/reading/read.ts';
import { trickEnds } from '../../colours/tricks.ts';
import { at } from '../../shared/lists.ts';
import { claimIn, isTrickWord, isUnderstood, namedByPicks, type WinnerClaim } from './claims.ts';
import { type BySide, learnNames, ownWords, type SideNames, withNames } from './names.ts';
import { innerGaps, type SampleGame, type TrickCues } from './trick-cues.ts';

// Uses the cues to find where each game announces a trick, and for which side.

export interface GameWithWinners extends SampleGame {
  readonly tricks: readonly StatedTrick[];
}

export interface WinnerReading {
  readonly games: readonly GameWithWinners[];
  readonly names: SideNames;
  /** A phrase whose side could not be told, if there is one. */
  readonly unclear: Phrase | undefined;
}

/** The phrases of one gap that are cues. */
interface Announcement {
  readonly phrases: readonly Phrase[];
  /** Who wins there by the rules, if a trick ends there. */
  readonly due: Side | undefined;
  readonly played: SampleGame;
}

export function learnWinners(
  { games, shapes }: TrickCues,
  labels: BySide<readonly Term[]>,
): WinnerReading {
  const reach = Math.max(
    ...games
      .flatMap(innerGaps)
      .map((gap) => 1 + gap.findLastIndex(({ shape }) => shapes.has(shape)))
      .filter(Boolean),
  );
  const perGame = games.map((played) => announcementsOf(played, shapes, reach));
  const taught = perGame
    .flat()
    .filter((it) => at(it.phrases, 0).turned < it.played.gaps.length - 1);
  const own = ownShapes(taught);
  const ownTerms = (side: Side): Term[] =>
    taught
      .filter(({ due }) => (own ? due === side : side === 'user'))
      .flatMap(({ phrases }) => phrases.filter(({ shape }) => !own || own.has(shape)))
      .flatMap(({ terms }) => terms);
  const announced = ownWords(bySide(ownTerms));
  const names = new Map(learnNames(ownWords(labels), announced));

  const claims = new Map<string, AnnouncedWinner | undefined>();
  const saidBy = ({ phrases, played }: Announcement): AnnouncedWinner | undefined => {
    const key = shapesOf(phrases).join('|');
    const said = claims.has(key) ? claims.get(key) : readWinner(phrases, names, played);
    // Colours may be a side's name, and they differ from game to game.
    if (!key.includes('@')) claims.set(key, said);
    return said;
  };
  const isStraight = own && directionOf(taught, saidBy);
  const winnerOf = (announcement: Announcement): Side | undefined => {
    const side = announcement.phrases.map(({ shape }) => own?.get(shape)).find(Boolean);
    if (side && isStraight !== undefined) return isStraight ? side : otherSide(side);
    const said = saidBy(announcement);
    // A winner that differs from the rules may be our misreading. It is kept only if it was read
    // plainly, which needs a verb where each side has its own wording.
    const isSure = own ? said?.hasVerb : said?.isPlain;
    return isSure || said?.side === announcement.due ? said?.side : undefined;
  };
  for (const side of isStraight ? SIDES : []) {
    // If exactly one word comes only with a side's tricks, take it as that side's name.
    if (announced[side].length === 1) names.set(at(announced[side], 0), side);
  }

  const withWinners = games.map((played, index) => ({
    ...played,
    tricks: at(perGame, index).map((announcement): StatedTrick => {
      const place = at(announcement.phrases, 0);
      return { winner: winnerOf(announcement), end: place.turned, place, isPlain: true };
    }),
  }));
  const unclear = perGame.flat().find((announcement) => !winnerOf(announcement))?.phrases[0];
  return { games: withWinners, names, unclear };
}

/** After the last card, a cue counts only among the first `reach` phrases, as in the other gaps. */
function announcementsOf(
  played: SampleGame,
  shapes: ReadonlySet<string>,
  reach: number,
): Announcement[] {
  const { gaps, game } = played;
  const ends = trickEnds(game.deck, game);
  return gaps.flatMap((gap, turned) => {
    if (turned === 0 || gap.length === 0) return [];
    const phrases = (turned === gaps.length - 1 ? gap.slice(0, reach) : gap).filter(({ shape }) =>
      shapes.has(shape),
    );
    return phrases.length > 0 ? [{ phrases, due: ends.get(turned), played }] : [];
  });
}

/** The shapes that come with only one side's tricks, if every trick has one. */
function ownShapes(announcements: readonly Announcement[]): Map<string, Side> | undefined {
  const phrasesFor = (side: Side): Phrase[] =>
    announcements.flatMap(({ due, phrases }) => (due === side ? phrases : []));
  const seen = bySide((side) => new Set(shapesOf(phrasesFor(side))));
  const own = new Map(
    SIDES.flatMap((side) =>
      [...seen[side]]
        .filter((shape) => !seen[otherSide(side)].has(shape))
        .map((shape) => [shape, side] as const),
    ),
  );
  const isWhole = announcements.every(
    ({ due, phrases }) => due && phrases.some(({ shape }) => own.has(shape)),
  );
  return isWhole ? own : undefined;
}

interface AnnouncedWinner extends WinnerClaim {
  readonly isPlain: boolean;
}

function readWinner(
  phrases: readonly Phrase[],
  names: SideNames,
  { game }: SampleGame,
): AnnouncedWinner | undefined {
  const claim = claimIn(phrases.map((phrase) => namedByPicks(withNames(phrase, names), game)));
  if (!claim) return undefined;
  // A name beside a number may be a running score and not a winner, so that alone is not plain.
  const { terms, shape } = claim.phrase;
  const isPlain =
    claim.hasVerb || terms.some(isTrickWord) || isUnderstood(claim.phrase) || !shape.includes('#');
  return { ...claim, isPlain };
}

/** Whether each side's wording names that side (true), the other (false), or is mixed. */
function directionOf(
  announcements: readonly Announcement[],
  saidBy: (announcement: Announcement) => AnnouncedWinner | undefined,
): boolean | undefined {
  const signs = new Set(
    announcements.flatMap((announcement) => {
      const said = saidBy(announcement);
      return said ? said.side === announcement.due : [];
    }),
  );
  return signs.size === 1 ? signs.has(true) : undefined;
}
