import { parsePastedLink } from '../colours/links/permalink.ts';
import { reportOf } from '../colours/report.ts';
import { BadInput } from '../util/bad-input.ts';
import { LOCAL_ORIGIN } from '../util/origin.ts';
import { readArguments } from './arguments.ts';
import { printGame } from './output.ts';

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
