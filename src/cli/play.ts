import { createReadStream } from 'node:fs';
import { BODY_LIMIT } from '../api/http/body.ts';
import { freshSeed } from '../api/http/fresh.ts';
import type { Deck } from '../cards/deck.ts';
import { parseSeed } from '../cards/seed.ts';
import { SCORINGS } from '../colours/match-up.ts';
import { parseOpponent, play } from '../colours/play.ts';
import { reportOf } from '../colours/report.ts';
import { parseSequence } from '../colours/sequence.ts';
import { parseDeck } from '../colours/transcript.ts';
import { BadInput } from '../util/bad-input.ts';
import { LOCAL_ORIGIN } from '../util/origin.ts';
import { decodeText, parseKeyword } from '../util/text.ts';
import { quote } from '../util/words.ts';
import { readArguments } from './arguments.ts';
import { printGame } from './output.ts';

export async function run(args: readonly string[]): Promise<void> {
  const { words, values, flags } = readArguments(
    args,
    ['seed', 'computer', 'scoring', 'deck'],
    ['json'],
  );
  if (words.length === 0) throw new BadInput('Name your colours, as in "same-deal play RBR".');
  const game = play({
    user: parseSequence(words.join(' ')),
    opponent: parseOpponent(values.computer ?? 'random'),
    scoring: parseKeyword(values.scoring ?? 'tricks', SCORINGS),
    seed: values.seed === undefined ? freshSeed() : parseSeed(values.seed),
    deck: values.deck === undefined ? undefined : await readDeck(values.deck),
  });
  printGame(reportOf(game, LOCAL_ORIGIN), flags.has('json'));
  // On stderr, so that stdout is the transcript and nothing else.
  if (game.seed && !values.seed && !flags.has('json')) console.error(`Seed: ${game.seed}`);
}

async function readDeck(file: string): Promise<Deck> {
  let bytes = Buffer.of();
  try {
    for await (const chunk of file === '-' ? process.stdin : createReadStream(file)) {
      bytes = Buffer.concat([bytes, chunk]);
      if (bytes.length > BODY_LIMIT) break;
    }
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new BadInput(`Cannot read the deck file ${quote(file)} (${code}). Check its path.`);
  }
  if (bytes.length > BODY_LIMIT)
    throw new BadInput('The deck is over 16 KiB. List the 52 cards only.');
  return parseDeck(decodeText(bytes));
}
