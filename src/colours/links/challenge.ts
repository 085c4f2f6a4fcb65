import { fromBase64, toBase64 } from '../../shared/base64.ts';
import { type Game, playGame } from '../game.ts';
import { toMatchUp } from '../match-up.ts';
import { parseSequence, type Sequence } from '../sequence.ts';
import { readLink, withCheck } from './link-parts.ts';
import { formatGame, parseGame } from './permalink.ts';

/** A game for a friend to try with other colours, and their try once they have had it. */
export interface Challenge {
  readonly game: Game;
  readonly answer?: Game | undefined;
}

/** The same cards, against the same sequence. */
export function answerWith(user: Sequence, game: Game): Game {
  return playGame(toMatchUp(user, game.computer, game.scoring), game);
}

/** Frozen. The game is encoded so that a glance at the link shows neither the pick nor the cards. */
export function formatChallenge({ game, answer }: Challenge): string {
  return withCheck(`/try/1/${toBase64(formatGame(game))}${answer ? `/${answer.user}` : ''}`);
}

export function parseChallenge(path: string): Challenge | undefined {
  const [, code = '', pick] = /^\/try\/1\/([\w-]+)(?:\/([RB]+))?\/\w+$/.exec(path) ?? [];
  const read = (): Challenge => {
    const game = parseGame(fromBase64(code));
    return { game, answer: pick ? answerWith(parseSequence(pick), game) : undefined };
  };
  return readLink(path, read, formatChallenge);
}
