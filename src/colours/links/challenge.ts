import { fromBase64, toBase64 } from '../../shared/base64.ts';
import { type Game, playGame } from '../game.ts';
import { toMatchUp } from '../match-up.ts';
import { parseSequence, type Sequence } from '../sequence.ts';
import { parseLink, withCheck } from './link-parts.ts';
import { formatGame, parseGame } from './permalink.ts';

/** A game that a friend is invited to try with other colours. `answer` is the friend's game. */
export interface Challenge {
  readonly game: Game;
  readonly answer?: Game | undefined;
}

/** Plays another pick with the same cards and the same computer's sequence. */
export function answerWith(user: Sequence, game: Game): Game {
  return playGame(toMatchUp(user, game.computer, game.scoring), game);
}

/** This format must never change. Base64 hides the pick and the cards from a glance at the link. */
export function formatChallenge({ game, answer }: Challenge): string {
  return withCheck(`/try/1/${toBase64(formatGame(game))}${answer ? `/${answer.user}` : ''}`);
}

export function parseChallenge(path: string): Challenge | undefined {
  const [, code = '', pick] = /^\/try\/1\/([\w-]+)(?:\/([RB]+))?\/\w+$/.exec(path) ?? [];
  const read = (): Challenge => {
    const game = parseGame(fromBase64(code));
    return { game, answer: pick ? answerWith(parseSequence(pick), game) : undefined };
  };
  return parseLink(path, read, formatChallenge);
}
