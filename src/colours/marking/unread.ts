import { PACK } from '../../cards/card.ts';
import { at } from '../../util/lists.ts';
import type { Game } from '../game.ts';
import { unreadCards } from '../reading/pack.ts';
import { isPicture, isUnderstood, isVerb, type Phrase } from '../reading/phrases.ts';
import type { Reading } from '../reading/read.ts';
import type { Quote, Script } from '../reading/script.ts';
import { differentCards, type Token } from '../reading/tokens.ts';
import { trickEnds } from '../tricks.ts';
import type { Fault, Finding } from './faults.ts';

// A fault is sure only if nothing that went unread could clear it.

/** For each kind of fault, a line that would have been understood. */
export const WORDINGS: Readonly<Record<Fault['code'], string>> = {
  picks: 'User chose red black red.',
  deck: 'Q♦ J♥ 10♠',
  trick: 'Computer wins trick',
  winner: 'Computer wins trick',
  score: 'User has 3 tricks and computer has 5 tricks.',
  outcome: 'Computer wins the game.',
};

/** What stands where the missing thing would, or the statement itself if that is in doubt. */
export function unreadFor(finding: Finding, reading: Reading, game?: Game): readonly Quote[] {
  const { code, evidence, place, trick = 0 } = finding;
  if (code === 'deck') return unreadInDeck(reading, place);
  // With no trick read at all, they may be listed anywhere, and taken for totals or verdicts.
  const isAdrift =
    game &&
    reading.tricks.every(({ end }) => end === reading.gaps.length - 1) &&
    game.tricks.length > 1;
  const listed = isAdrift ? reading.closing.filter(hasName) : [];
  if (listed.length > 3) return listed;
  if (evidence !== 'absent') return evidence === 'doubtful' && place ? [place] : [];

  const { gaps, closing, tricks, totals, verdicts } = reading;
  const used = new Set<Quote>([...totals, ...verdicts].map((each) => each.place));
  const isSpare = (phrase: Phrase): boolean => !used.has(phrase);
  const opening = at(gaps, 0);
  if (code === 'score') {
    const mayCount = (it: Phrase): boolean => !isUnderstood(it) || (isSpare(it) && hasNumber(it));
    return [...closing.filter(mayCount), ...opening.filter((it) => hasName(it) && hasNumber(it))];
  }
  if (code === 'outcome') {
    const mayJudge = (it: Phrase): boolean =>
      !isUnderstood(it) || hasPicture(it) || hasResult(it) || (isSpare(it) && hasName(it));
    return [...closing.filter(mayJudge), ...opening.filter(hasResult)];
  }
  const mayAnnounce = (it: Phrase): boolean =>
    isSpare(it) && (!isUnderstood(it) || hasPicture(it) || hasResult(it) || hasName(it));
  const end = game ? ([...trickEnds(game.deck, game).keys()][trick - 1] ?? 0) : 0;
  if (tricks.length === 0) return closing.filter(mayAnnounce);
  const there = gaps[end] ?? [];
  const summary = there.findIndex((phrase) => used.has(phrase));
  return there.slice(0, summary < 0 ? undefined : summary).filter(mayAnnounce);
}

const hasName = ({ terms }: Phrase): boolean => terms.some(({ side }) => side);
const hasNumber = ({ shape }: Phrase): boolean => shape.includes('#');
const hasPicture = ({ shape }: Phrase): boolean => isPicture(shape);
const hasResult = ({ terms }: Phrase): boolean =>
  terms.some((term) => isVerb(term) || term.sense === 'draw');

/**
 * What might clear a deck fault. A repeated card is a sure fault only if it stands among the other
 * cards, because elsewhere the text may just be mentioning it.
 */
export function unreadInDeck(reading: Script, repeat: Quote | undefined): readonly Quote[] {
  const { cards, tokens, isFilledIn, echoes } = reading;
  if (isFilledIn && cards.length > PACK.length) return cards.slice(-1);
  if (differentCards(cards) < PACK.length || !repeat) return unreadCards(reading);
  const before = tokens[tokens.indexOf(repeat as Token) - 1];
  const isAmongCards = before?.kind === 'card' && echoes.length === 0;
  return isAmongCards && cards.length <= PACK.length + 2 ? [] : [repeat];
}
