import { call, json, posting } from './api.ts';
import { goodMove } from './cheat.ts';

/** One player's, or with no token an onlooker's, way to a table. */
export function seatAt({ code, token }, send = call) {
  const headers = token ? { authorization: `Bearer ${token}` } : {};
  const ask = (method, path, body) =>
    send(`/api/cheat/tables/${code}${path}`, body ? posting(body, headers) : { method, headers });
  return {
    code,
    token,
    ask,
    view: () => json(ask('GET', '')),
    move: (turn, move) =>
      ask('POST', '/moves', { turn, ...(typeof move === 'string' ? { type: move } : move) }),
  };
}

const PEOPLE = ['Ada', 'Bo', 'Cy', 'Di', 'Eve', 'Flo', 'Gus', 'Hal', 'Ivy', 'Jo'];

/** A lobby with so many people in it, the host first. */
export async function gather(people, fields = {}, send = call) {
  const views = [await json(send('/api/cheat/tables', posting({ name: PEOPLE[0], ...fields })))];
  const onlooker = seatAt({ code: views[0].code }, send);
  for (const name of PEOPLE.slice(1, people))
    views.push(await json(onlooker.ask('POST', '/players', { name })));
  return { code: onlooker.code, onlooker, players: views.map((view) => seatAt(view, send)) };
}

export async function dealt(people, fields, send) {
  const table = await gather(people, fields, send);
  await table.players[0].ask('POST', '/start');
  return table;
}

/** The lowest card, under the first rank that may be claimed. */
export const anyPlay = ({ hand, ranks }) => ({ type: 'play', rank: ranks[0], cards: [hand[0]] });

const moveFor = (view) => goodMove({ ...view, step: view.turn });

/** Plays to the end, and gives the first player's last view. */
export async function finish(players) {
  for (;;) {
    for (const player of players) {
      const view = await player.view();
      if (view.status === 'finished') return players[0].view();
      if (view.awaiting) await player.move(view.turn, moveFor(view));
    }
  }
}

/** Plays a rematch of the players' finished table to its end. */
export async function playRematch(players, send = call) {
  const { rematch } = await json(players[0].ask('POST', '/rematch'));
  const moved = players.map(({ token }) => seatAt({ code: rematch, token }, send));
  await moved[0].ask('POST', '/start');
  return { ...(await finish(moved)), players: moved };
}

export const statusOf = async (response) => (await response).status;
