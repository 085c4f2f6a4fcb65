import { seededStream } from '../../src/cards/stream.ts';
import { moveOf } from '../../src/cheat/dealer.ts';
import { makeMove, newGame, playOutGame } from '../../src/cheat/game.ts';
import { RULES_V1, VARIANTS } from '../../src/cheat/house-rules.ts';
import { unlearntIn } from '../../src/cheat/levels.ts';
import { PLAYERS } from '../../src/cheat/players/levels.ts';
import { gameView } from '../../src/cheat/reports.ts';
import { isOver, reduce } from '../../src/cheat/rules.ts';
import { rankedWin } from '../../src/cheat/score.ts';
import { addGames, addressOf } from '../../src/cheat/store/games.ts';
import { call as callFunction, json, posting } from './api.ts';
import { databaseOf } from './storage.ts';

/** The sets of rules that the expert plays, and the rest. */
export const LEARNT_RULES = VARIANTS.filter((rules) => !unlearntIn(rules));
export const UNLEARNT_RULES = VARIANTS.filter(unlearntIn);

/** A good move for the human, chosen from nothing but the API's view. */
export function goodMove(view) {
  const onPile = view.events.slice(view.events.findLastIndex((it) => it.call || it.discarded) + 1);
  const own = {
    seat: 0,
    rules: RULES_V1,
    ...view,
    laid: onPile.flatMap((event) => event.cards ?? []),
  };
  const randomBelow = seededStream('human', String(view.step));
  if (view.awaiting === 'play') return moveOf(PLAYERS.hard.play(own, randomBelow));
  return { type: PLAYERS.hard.calls(own, view.claim, randomBelow) ? 'call' : 'pass' };
}

export function afterMove(game, move) {
  return playOutGame(makeMove(game, move, PLAYERS[game.level]), PLAYERS[game.level]);
}

/** Every step of a game, played without a server. */
export function stepsOf(
  seed,
  { level = 'easy', ranked = true, rules = RULES_V1, choose = goodMove } = {},
) {
  const steps = [newGame({ level, seed, ranked, rules })];
  while (!isOver(steps.at(-1).state)) {
    steps.push(afterMove(steps.at(-1), choose(gameView(steps.at(-1), '', ''))));
  }
  return steps;
}

export function wonSteps(level = 'easy') {
  for (let n = 0; ; n++) {
    const steps = stepsOf(`win-${n}`, { level });
    if (rankedWin(steps.at(-1))) return steps;
  }
}

/** Puts a game straight into this process's storage, and gives its id. */
export async function plant(game) {
  const id = crypto.randomUUID().replaceAll('-', '');
  await addGames(await databaseOf(), [[addressOf(id), game]]);
  return id;
}

/** Cheat's routes, on the functions in this process or on a server's `call`. */
export function cheatApi(call = callFunction) {
  const api = {
    start: (body = {}) => json(call('/api/cheat/games', posting(body))),
    resume: (id) => call(`/api/cheat/games/${id}`),
    move: (view, move = goodMove(view)) =>
      call(`/api/cheat/games/${view.id}/moves`, posting({ step: view.step, ...move })),
    save: (id, name) => call(`/api/cheat/games/${id}/score`, posting({ name })),
    scores: (query) => json(call(`/api/cheat/scores?${new URLSearchParams(query)}`)),
    async finish(start) {
      let view = start;
      while (view.status === 'playing') view = await json(api.move(view));
      return view;
    },
    /** The server draws ranked seeds, so a win may take a second game. */
    async win() {
      const view = await api.finish(await api.start({ level: 'easy' }));
      return view.earnsScore ? view : api.win();
    },
  };
  return api;
}

/** A legal game of large bluffs that are all called, so that it runs on to the turn limit. */
export function endlessGame() {
  const rules = { ...RULES_V1, seats: 3, packs: 2 };
  const game = newGame({ level: 'easy', seed: 'endless', ranked: false, rules });
  let { state } = game;
  while (!isOver(state)) {
    const { seat } = state;
    const cards = state.hands[seat].filter((_, index) => index % 4 === 0).slice(0, 8);
    const laid = reduce(state, { type: 'lay', seat, rank: 'A', cards });
    state = reduce(laid, { type: 'settle', caller: (seat + 1) % 3 });
  }
  return { ...game, state };
}
