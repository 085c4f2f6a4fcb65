import { BadInput } from '../../shared/bad-input.ts';
import { LOCAL_ORIGIN } from '../../shared/origin.ts';
import { parsePastedLink } from '../links/permalink.ts';
import { reportOf } from '../report.ts';
import { printGame } from './output.ts';

export function replay(link: string, asJson?: boolean): void {
  if (link.includes('/cheat/')) {
    throw new BadInput('A Cheat replay is kept on its server. Open that link in a browser.');
  }
  const game = parsePastedLink(link);
  const origin = /https?:\/\/[^/\s]+/.exec(link)?.[0] ?? LOCAL_ORIGIN;
  printGame(reportOf(game, origin), asJson);
}
