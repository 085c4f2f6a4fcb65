import { DAMAGED_LINK } from '../colours/link-parts.ts';
import { parsePermalink } from '../colours/permalink.ts';
import { reportOf } from '../colours/report.ts';
import { BadInput } from '../util/bad-input.ts';
import { splitLink } from '../util/links.ts';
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
  // People paste links without their scheme, and with the punctuation round them.
  const path = /\/g\/[\w/-]*(\.\w+)?/.exec(link)?.[0] ?? '';
  const game = parsePermalink(splitLink(path).path);
  if (!game) throw new BadInput(DAMAGED_LINK);
  const origin = /https?:\/\/[^/\s]+/.exec(link)?.[0] ?? LOCAL_ORIGIN;
  printGame(reportOf(game, origin), flags.has('json'));
}
