import { freshSeed } from '../../cards/fresh.ts';
import { parseSeed } from '../../cards/seed.ts';
import { BadInput } from '../../shared/bad-input.ts';
import { ifGiven, readArguments } from '../../shared/cli/arguments.ts';
import { readUpTo } from '../../shared/cli/files.ts';
import { printGame } from '../../shared/cli/output.ts';
import { BODY_LIMIT } from '../../shared/http/body.ts';
import { LOCAL_ORIGIN } from '../../shared/origin.ts';
import { parseScoring } from '../match-up.ts';
import { parseOpponent } from '../play.ts';
import { reportOf } from '../report.ts';
import { type Pack, playAsAsked } from '../request.ts';
import { parseSequence } from '../sequence.ts';

export async function run(args: readonly string[]): Promise<void> {
  const { words, values, flags } = readArguments(
    args,
    ['seed', 'computer', 'scoring', 'deck'],
    ['json'],
  );
  const pack = values.deck === undefined ? undefined : await readPackFile(values.deck);
  const user = words.length > 0 ? parseSequence(words.join(' ')) : pack?.user;
  if (!user) throw new BadInput('Name your colours, as in "same-deal play RBR".');
  const options = {
    user,
    opponent: ifGiven(values.computer, parseOpponent),
    scoring: ifGiven(values.scoring, parseScoring),
    seed: ifGiven(values.seed, parseSeed),
    pack,
  };
  const { game, notes } = playAsAsked(options, freshSeed);
  printGame(reportOf(game, LOCAL_ORIGIN, notes), flags.has('json'));
  // On stderr, so that stdout is the transcript and nothing else.
  if (game.seed && !values.seed && !flags.has('json')) console.error(`Seed: ${game.seed}`);
}

async function readPackFile(file: string): Promise<Pack> {
  const bytes = await readUpTo(BODY_LIMIT.bytes, file, 'deck file');
  if (bytes.length > BODY_LIMIT.bytes)
    throw new BadInput('The deck is over 16 KiB. List the 52 cards only.');
  const { readPack } = await import('../reading/pack.ts');
  const { decodeFile } = await import('../reading/decode.ts');
  return readPack(decodeFile(bytes));
}
