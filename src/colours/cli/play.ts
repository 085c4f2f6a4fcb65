import { freshSeed } from '../../cards/fresh.ts';
import { parseSeed } from '../../cards/seed.ts';
import { BadInput } from '../../shared/bad-input.ts';
import { ifGiven } from '../../shared/cli/command.ts';
import { LOCAL_ORIGIN } from '../../shared/origin.ts';
import { parseScoring } from '../match-up.ts';
import { parseOpponent } from '../play.ts';
import { reportOf } from '../report.ts';
import { playWithDefaults } from '../request.ts';
import { parseSequence } from '../sequence.ts';
import { printGame } from './output.ts';

interface PlayFlags {
  readonly seed?: string;
  readonly computer?: string;
  readonly scoring?: string;
  readonly deck?: string;
  readonly json?: boolean;
}

export async function play(pick: readonly string[], flags: PlayFlags): Promise<void> {
  const { seed, computer, scoring, deck, json } = flags;
  // The deck reader is large, and most games do not need it.
  const pack = deck ? await (await import('./deck-file.ts')).readDeckFile(deck) : undefined;
  const user = pick.length > 0 ? parseSequence(pick.join(' ')) : pack?.user;
  if (!user) throw new BadInput('Name your colours, as in "same-deal play RBR".');
  const request = {
    user,
    opponent: ifGiven(computer, parseOpponent),
    scoring: ifGiven(scoring, parseScoring),
    seed: ifGiven(seed, parseSeed),
    pack,
  };
  const { game, notes } = playWithDefaults(request, freshSeed);
  printGame(reportOf(game, LOCAL_ORIGIN, notes), json);
  // The seed goes to stderr, so that stdout is the transcript and nothing else.
  if (game.seed && !seed && !json) console.error(`Seed: ${game.seed}`);
}
