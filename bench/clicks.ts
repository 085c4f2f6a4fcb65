import { parseSeed } from '../src/cards/seed.ts';
import { type Stream, seededStream } from '../src/cards/stream.ts';
import { type Choice, NO_CHOICE, playOf, tapCard, tapRank } from '../src/cheat/choice.ts';
import type { Move } from '../src/cheat/dealer.ts';
import { makeMove, newGame, playOutGame } from '../src/cheat/game.ts';
import { HUMAN } from '../src/cheat/levels.ts';
import { isLastPlay } from '../src/cheat/players/baselines.ts';
import { PLAYERS } from '../src/cheat/players/levels.ts';
import { isCheat, isOver } from '../src/cheat/rules.ts';
import { type SeatView, viewOf } from '../src/cheat/view.ts';
import { at } from '../src/shared/lists.ts';
import { careful } from './rivals.ts';

/** The clicks that a normal game asks of a player who lies only when forced, from Start to the result. */
export function clicksIn(label: string): number {
  const seed = parseSeed(label);
  const randomBelow = seededStream(seed, 'human');
  let game = newGame({ level: 'normal', seed, ranked: true });
  let total = 1;
  while (!isOver(game.state)) {
    const view = viewOf(game.state, HUMAN);
    const [move, clicks] = game.state.open ? answer(view, randomBelow) : lay(view, randomBelow);
    game = playOutGame(makeMove(game, move, PLAYERS[game.level]), PLAYERS[game.level]);
    total += clicks;
  }
  return total;
}

/** A pass is left to the timer, which waits only on a last play. */
function answer(view: SeatView, randomBelow: Stream): [Move, clicks: number] {
  const { claim } = view;
  if (claim && careful.calls(view, claim, randomBelow)) return [{ type: 'call' }, 1];
  return [{ type: 'pass' }, claim && isLastPlay(view, claim) ? 1 : 0];
}

/** One tap on a rank, or on a card if it must be a lie, and one on the button. */
function lay(view: SeatView, randomBelow: Stream): [Move, clicks: number] {
  const wanted = careful.play(view, randomBelow);
  const choice: Choice | undefined = isCheat(wanted)
    ? tapCard(NO_CHOICE, at(wanted.cards, 0), view)
    : tapRank(NO_CHOICE, wanted.rank, view);
  const play = choice && playOf(choice, view);
  if (play?.cards.length !== wanted.cards.length) throw new Error('One tap was not enough.');
  return [{ type: 'play', ...play }, 2];
}
