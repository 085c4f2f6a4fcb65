import { BadInput } from '../../shared/bad-input.ts';
import { readArguments } from '../../shared/cli/arguments.ts';
import { printGame } from '../../shared/cli/output.ts';
import { LOCAL_ORIGIN } from '../../shared/origin.ts';
import { parsePastedLink } from '../links/permalink.ts';
import { reportOf } from '../report.ts';

export function run(args: readonly string[]): void {
  const { words, flags } = readArguments(args, [], ['json']);
  const [link, ...rest] = words;
  if (!link || rest.length > 0) throw new BadInput('Give one link, as in "same-deal replay LINK".');
  if (link.includes('/cheat/')) {
    throw new BadInput('A Cheat replay is kept on its server. Open that link in a browser.');
  }
  const game = parsePastedLink(link);
  const origin = /https?:\/\/[^/\s]+/.exec(link)?.[0] ?? LOCAL_ORIGIN;
  printGame(reportOf(game, origin), flags.has('json'));
}
