import { PACK } from '../cards/card.ts';
import type { Game } from '../colours/game.ts';
import { SCORINGS } from '../colours/match-up.ts';
import { toLetters } from '../colours/reading/forms.ts';
import { unreadCards } from '../colours/reading/pack.ts';
import type { Phrase, Term } from '../colours/reading/phrases.ts';
import type { Printout, Quote } from '../colours/reading/printout.ts';
import type { Reading } from '../colours/reading/read.ts';
import { countDistinct, type Token } from '../colours/reading/tokens.ts';
import { scoreOf } from '../colours/score.ts';
import { endsOf, expectedText, type Fault, type Finding } from './faults.ts';

// Finds doubts in the text that was not understood. A fault is sure only if no such text could
// excuse it, and a game is right only if no such text could contradict it.

/** For each kind of fault, a line that would have been understood. */
export const EXAMPLE_LINES: Readonly<Record<Fault['code'], string>> = {
  picks: 'User chose red black red.',
  deck: 'Q♦ J♥ 10♠',
  trick: 'Computer wins trick',
  winner: 'Computer wins trick',
  score: 'User has 3 tricks and computer has 5 tricks.',
  outcome: 'Computer wins the game.',
};

// These patterns use the letters that colours/reading/forms.ts gives to words.
const hasScore = (phrase: Phrase): boolean => /S.*#|#.*[S#]|T.*#|#.*T/.test(toLetters(phrase));
const hasResult = (phrase: Phrase): boolean =>
  /^[^cen]*[wldv][^cen]*$|S.*[wklvm]|[wkl].*S/.test(toLetters(phrase));
const mayAnnounce = (phrase: Phrase): boolean =>
  /^[^ne]*[wkl][^ne]*$|^x?S.?$|S.*t|t.*S/.test(toLetters(phrase));

/** The unread phrases from the last trick on, without those that follow earlier tricks too. */
function closingOf({ unread }: Reading, game: Game): Phrase[] {
  const last = endsOf(game).at(-1) ?? 0;
  const usual = new Set(unread.filter(({ turned }) => turned < last).map(toLetters));
  return unread.filter(
    (it) => it.turned >= last && !(it.turned === last && usual.delete(toLetters(it))),
  );
}

/** The text that might show a finding to be no fault. If there is none, the fault is sure. */
export function doubtsOf(finding: Finding, reading: Reading, game: Game): readonly Quote[] {
  const { code, evidence, place } = finding;
  if (evidence === 'doubtful' && place) return [place];
  if (code === 'trick' || code === 'winner') return doubtsOfTrick(finding, reading, game);
  if (evidence === 'plain')
    return closingOf(reading, game).filter((it) => hasScore(it) || hasResult(it));
  const isAbout = (phrase: Phrase): boolean =>
    code === 'score' ? hasScore(phrase) : /[wldvmq]/.test(toLetters(phrase));
  const last = endsOf(game).at(-1) ?? 0;
  const closing = reading.unread.filter(({ turned }) => turned >= last);
  return [
    ...closing.filter(isAbout),
    ...closing.filter((it) => !isAbout(it)),
    // The missing total or verdict may be in a phrase that was read as something else.
    ...reading.phrases.filter(
      (it) => it.turned >= last && isAbout(it) && !reading.tricks.some(({ place }) => place === it),
    ),
    // Some pages put the result at the top.
    ...reading.opening.filter(isAbout),
    ...(code === 'score' ? namelessScores(reading).slice(-1) : []),
  ];
}

function doubtsOfTrick({ evidence, trick = 0 }: Finding, reading: Reading, game: Game): Quote[] {
  const { unread, opening, tricks, totals, verdicts } = reading;
  const end = endsOf(game)[trick - 1];
  // A trick is surely missing only if its gap is empty, or after the last card has nothing unread.
  const said = end === game.deck.length ? unread : reading.phrases;
  const missed = evidence === 'absent' ? said.filter(({ turned }) => turned === end) : [];
  // If no trick is plainly announced among the cards, the announcements may be anywhere.
  if (!tricks.some((it) => it.isPlain && it.end < game.deck.length) && game.tricks.length > 1)
    return [...missed, ...[...tricks, ...totals].map(({ place }) => place), ...unread];
  // A heading above the first card may mean that each trick is announced before its cards.
  const heading = opening.slice(-1).filter((it) => mayAnnounce(it) && !toLetters(it).includes('@'));
  if (end !== game.deck.length) return [...heading, ...missed];
  // After the last card, "You win" may be the trick and not the verdict. Or the totals may show that it was counted.
  const alike = verdicts.filter(({ place }) => tricks.some((it) => it.place.text === place.text));
  const counting = totals.filter(
    ({ side, points }) => side === game.tricks.at(-1)?.winner && points === game.score[side],
  );
  return [
    ...heading,
    ...missed,
    ...[...alike, ...(evidence === 'absent' ? counting : [])].map(({ place }) => place),
  ];
}

/** Phrases of the opening that name a side beside other colours than the picks that were read. */
export function otherPicks({ opening }: Reading, picks: readonly string[]): Phrase[] {
  const isOther = ({ colours = '' }: Term): boolean =>
    colours.length > 2 && !picks.some((pick) => colours.includes(pick));
  return opening.filter((it) => /S.*@/.test(toLetters(it)) && it.terms.some(isOther));
}

/** For a game with no fault, finds unread text that may contradict the rest. */
export function doubtsOfRightGame(reading: Reading, game: Game): Finding[] {
  const ends = endsOf(game);
  const last = ends.at(-1) ?? 0;
  const figures = otherFigures(game);
  const miscounts = reading.counts.filter(
    ({ place, value }) =>
      place.turned === game.deck.length && !figures.has(value) && !toLetters(place).endsWith('##'),
  );
  const closing = closingOf(reading, game);
  const doubt = (code: Fault['code'], expected: string, [place]: readonly Quote[]): Finding[] =>
    place ? [{ code, place, expected, message: '', evidence: 'doubtful' }] : [];
  return [
    ...doubt('deck', 'Each of the 52 cards must be turned once.', [
      ...strayEchoes(reading),
      ...carriedOver(reading, game),
    ]),
    ...doubt(
      'trick',
      'No trick ends there.',
      reading.unread.filter(
        (it) => it.turned < last && !ends.includes(it.turned) && mayAnnounce(it),
      ),
    ),
    ...doubt('score', expectedText.score(game), [
      ...closing.filter(hasScore),
      ...miscounts.map(({ place }) => place),
    ]),
    ...doubt(
      'outcome',
      expectedText.outcome(game),
      closing.filter((it) => hasResult(it) && !hasScore(it)),
    ),
  ];
}

/** Repeated cards that may be dealt twice, because they are few and not called left over. */
function strayEchoes({ echoes, phrases }: Reading): readonly Quote[] {
  const isLeftOver = ({ row }: Quote): boolean =>
    phrases.some((it) => [row - 1, row].includes(it.row) && toLetters(it).includes('e'));
  return echoes.length > 2 || echoes.some(isLeftOver) ? [] : echoes;
}

/** Finds a trick's last card that also starts the next printed pile, and so may be dealt twice. */
function carriedOver({ echoes }: Reading, game: Game): Quote[] {
  const { deck } = game;
  const ends = endsOf(game);
  return echoes.filter(({ card, row }, index) => {
    const turned = deck.indexOf(card) + 1;
    const [before, next] = [echoes[index - 1], echoes[index + 1]];
    return (
      ends.includes(turned) &&
      before?.row !== row &&
      next?.row === row &&
      next.card === deck[turned]
    );
  });
}

/**
 * Other numbers that a right program may print at the end, such as the margin or the cards left.
 */
function otherFigures({ tricks, leftover }: Game): Set<number> {
  const figures = SCORINGS.flatMap((scoring) => {
    const { user, computer } = scoreOf(tricks, scoring);
    return [user + computer, Math.abs(user - computer)];
  });
  return new Set([...figures, tricks.at(-1)?.cards.length ?? 0, leftover.length, 0, PACK.length]);
}

/** The first running score that was not read, and so was not checked. */
export function uncheckedScore(reading: Reading): Quote | undefined {
  return reading.unread.find(hasScore) ?? namelessScores(reading)[0];
}

const namelessScores = ({ counts }: Reading): Phrase[] =>
  counts.map(({ place }) => place).filter((place) => toLetters(place).endsWith('##'));

/**
 * The text that might show a fault in the deck to be none. A repeated card is a sure fault only
 * among the other cards, because elsewhere the text may just be mentioning it.
 */
export function unreadInDeck(reading: Printout, repeat: Quote | undefined): readonly Quote[] {
  const { cards, tokens, isFilledIn, echoes } = reading;
  if (isFilledIn && cards.length > PACK.length) return cards.slice(-1);
  if (countDistinct(cards) < PACK.length || !repeat) return unreadCards(reading);
  const before = tokens[tokens.indexOf(repeat as Token) - 1];
  const isAmongCards = before?.kind === 'card' && echoes.length === 0;
  return isAmongCards && cards.length <= PACK.length + 2 ? [] : [repeat];
}
