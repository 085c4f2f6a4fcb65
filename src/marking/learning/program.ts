import { PACK } from '../../cards/card.ts';
import type { Game } from '../../colours/game.ts';
import { deckFault, hasCards } from '../../colours/reading/pack.ts';
import { quoteAt } from '../../colours/reading/printout.ts';
import { countDistinct } from '../../colours/reading/tokens.ts';
import type { Sequence } from '../../colours/sequence.ts';
import type { TrickScan } from '../../colours/tricks.ts';
import { at, keysOf } from '../../shared/lists.ts';
import { groupingOf } from '../check.ts';
import { EXAMPLE_LINES, unreadInDeck } from '../doubts.ts';
import {
  type Check,
  type CheckCode,
  type CheckFailure,
  type Judgement,
  NOT_JUDGED,
  type Sample,
} from './checks.ts';
import { judgePlay, type PlayJudgement } from './play.ts';
import { byPack, describeTooFew, FEWEST_PACKS, judgeShuffle } from './shuffle.ts';

// Marks a program from many of its outputs. It does no I/O, so the Check page can use it too.

/** One game that shows a fault. */
export interface Example {
  readonly code: CheckCode;
  /** The output as a person would see it, and the row at fault, from 1. */
  readonly rows: readonly string[];
  readonly row?: number | undefined;
  readonly given?: Sequence | undefined;
  readonly trick?: number | undefined;
  readonly stated?: TrickScan | undefined;
  readonly game?: Game | undefined;
}

export interface ProgramReport {
  /** How many different games were marked. */
  readonly games: number;
  readonly checks: readonly Check[];
  readonly example?: Example | undefined;
}

/** The message of each check when it passes, in the order of reporting. */
const PASS_MESSAGES = {
  obeys: 'It plays the pick that it is given.',
  picks: 'The computer always picks another sequence than the user.',
  deck: 'Every game turns each of the 52 cards once.',
  trick: 'Every trick ends where it should.',
  winner: 'Every trick goes to the right side.',
  score: 'The totals agree with its tricks.',
  outcome: 'Wins, losses and draws are all told rightly.',
  shuffle: 'The packs differ, and are well mixed.',
} as const;
type PlayCode = keyof typeof PASS_MESSAGES;
export const PLAY_CODES = keysOf(PASS_MESSAGES);

export function unsureCheck(code: CheckCode, message = NOT_JUDGED): Check {
  return { code, result: 'unsure', failed: 0, message };
}

/** `wantsMore` is true if more games might settle a doubt. */
export function markProgram(all: readonly Sample[]): ProgramReport & { wantsMore: boolean } {
  const samples = [...new Map(all.map((it) => [`${it.given} ${it.printout.rows}`, it])).values()];
  const isWhole = new Set(all.filter(({ printout }) => !deckFault(printout)));
  const whole = samples.filter((sample) => isWhole.has(sample));
  const packs = byPack(whole).length;
  const play: PlayJudgement =
    packs < FEWEST_PACKS ? { judgements: {}, games: [] } : judgePlay(whole);
  const faulty = samples.filter((sample) => !isWhole.has(sample));
  const judgements: PlayJudgement['judgements'] = {
    deck: judgeDecks(faulty, whole),
    ...(packs > 0 && { shuffle: judgeShuffle([...isWhole]) }),
    ...play.judgements,
  };
  const codes = PLAY_CODES.filter(
    (code) => code !== 'obeys' || samples.every(({ given }) => given),
  );
  const checks = codes.map((code) => {
    const judgement = judgements[code];
    if (judgement) return checkOf(code, judgement, new Set(samples));
    return unsureCheck(code, packs > 0 && packs < FEWEST_PACKS ? describeTooFew(packs) : undefined);
  });
  const code = codes.find((each) => judgements[each]?.failures?.length);
  const example = code && exampleOf(code, at(judgements[code]?.failures ?? [], 0), play);
  return { games: samples.length, checks, example, wantsMore: !!play.wantsMore };
}

function checkOf(
  code: PlayCode,
  { failures = [], doubt }: Judgement,
  counted: ReadonlySet<Sample>,
): Check {
  const [first] = failures;
  if (!first)
    return doubt
      ? unsureCheck(code, doubt)
      : { code, result: 'pass', failed: 0, message: PASS_MESSAGES[code] };
  const failed = failures.filter(({ sample }) => counted.has(sample)).length;
  const { slip, message } = first;
  return { code, result: 'fail', failed, ...(slip && { slip }), message };
}

function exampleOf(
  code: PlayCode,
  { sample, place, trick }: CheckFailure,
  { games }: PlayJudgement,
): Example {
  const { printout, given } = sample;
  const { game, tricks } = games.find((each) => each.sample === sample) ?? {};
  const isRead = tricks?.every(({ winner }) => winner);
  const stated = tricks && isRead ? groupingOf({ cards: printout.cards, tricks }) : undefined;
  return { code, rows: printout.rows, row: place?.row, given, trick, stated, game };
}

function judgeDecks(faulty: readonly Sample[], whole: readonly Sample[]): Judgement {
  // One card may be named again as left over, but not in every game.
  const [doubled] =
    whole.length >= FEWEST_PACKS && whole.every(({ printout }) => printout.echoes.length === 1)
      ? whole
      : [];
  const [echo] = doubled?.printout.echoes ?? [];
  if (doubled && echo)
    return {
      doubt: `One card is printed twice in every game, as in "${quoteAt(doubled.printout, echo)}". See whether it is turned twice.`,
    };
  if (faulty.length === 0) return {};
  // Words from games that had all 52 cards cannot be cards in an unknown spelling, unless they are colours.
  const harmless = new Set(
    whole.flatMap(({ printout: { tokens, vocabulary } }) =>
      tokens.flatMap((it) =>
        it.kind === 'word' && !vocabulary.meaningOf(it.word).colours ? it.text : [],
      ),
    ),
  );
  const found = faulty.map((sample) => {
    const { message = '', place } = deckFault(sample.printout) ?? {};
    const unread = unreadInDeck(sample.printout, place).find(({ text }) => !harmless.has(text));
    return { message, place, sample, unread };
  });
  // A program with an extra card would have it in every game. If some games have exactly 52, an
  // extra card in another is probably our misreading, so only a missing card fails there.
  const isSteady = ({ printout }: Sample): boolean =>
    whole.length === 0 || countDistinct(printout.cards) < PACK.length;
  const failures = found.filter(
    ({ unread, sample }) => !unread && hasCards(sample.printout) && isSteady(sample),
  );
  const [first] = found;
  if (failures.length > 0 || !first) return { failures };
  const where = first.unread ? ` in "${quoteAt(first.sample.printout, first.unread)}"` : '';
  return {
    doubt: `The cards could not all be read${where}. Print each once, as in "${EXAMPLE_LINES.deck}".`,
  };
}
