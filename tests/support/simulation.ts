import { PACK } from '../../src/cards/card.ts';
import { seededPacks } from '../../src/cards/shuffle.ts';
import { pick, seededStream } from '../../src/cards/stream.ts';
import { isTurnMove, moveOf } from '../../src/cheat/dealer.ts';
import { VARIANTS } from '../../src/cheat/house-rules.ts';
import { normal } from '../../src/cheat/players/baselines.ts';
import { pileCards } from '../../src/cheat/rules.ts';

// People at a table over a bad network, on a clock of the simulation's own. A `server` has:
//   open(terms, people, now)  deals, and gives nothing;  truth()  the table as it is stored;
//   poll(seat, after, now), move(seat, turn, move, now), away(seat, now), back(seat, now) and
//   leave(seat, now), each of which gives { status, view }.

const CARDS = new Set(PACK);
const POLL_MS = 1500;

function check(isTrue, fault) {
  if (!isTrue) throw new Error(fault);
}

/** Plays one game until it ends, or pauses with nobody coming back. It throws at the first fault. */
async function simulate(server, seed, tally) {
  const randomBelow = seededStream(seed, 'simulation');
  const sometimes = (percent) => randomBelow(100) < percent;
  const rules = pick(VARIANTS, randomBelow);
  const count = 1 + randomBelow(sometimes(90) ? Math.min(4, rules.seats) : rules.seats);
  const people = Array.from({ length: count }, (_, seat) => ({ seat, goneUntil: 0 }));
  const everyone = [...people, { seat: null, goneUntil: 0 }];
  for (const rule of Object.entries(rules)) tally(rule.join(' '));
  const queue = [];
  let now = 1.8e12;
  await server.open(
    { rules, level: pick(['easy', 'normal'], randomBelow), playSeconds: 6, callSeconds: 3 },
    count,
    now,
  );
  const referee = refereeOf(await server.truth());

  function later(ms, run) {
    const at = now + ms;
    queue.splice(queue.findLastIndex((event) => event.at <= at) + 1, 0, { at, run });
  }
  const lag = () => (sometimes(5) ? randomBelow(12_000) : randomBelow(300));

  /** A request may be dropped or arrive twice, and so may its reply be late or lost. */
  function send(person, request, onAnswer = () => undefined) {
    const copies = sometimes(8) ? 0 : 1 + Number(sometimes(15));
    for (let copy = 0; copy < copies; copy++) {
      later(lag(), async () => {
        const answer = await request();
        referee.watch(await server.truth());
        onAnswer(answer);
        if (!answer.view) return;
        referee.inspect(answer.view);
        if (!sometimes(8)) later(lag(), () => take(person, answer.view));
      });
    }
  }

  function take(person, view) {
    if (view.version >= (person.view?.version ?? 0)) person.view = view;
  }

  function move(person) {
    const { seat, view } = person;
    const { turn, awaiting } = view;
    if (person.sent?.turn !== turn || sometimes(10)) {
      const play = awaiting === 'play' && moveOf(normal.play(view, randomBelow));
      person.sent = { turn, move: play || { type: sometimes(10) ? 'call' : 'pass' } };
    }
    const sent = person.sent.move;
    send(
      person,
      () => server.move(seat, turn, sent, now),
      ({ status }) => {
        tally(referee.judge(seat, turn, sent, status));
        if (status === 200) tally(sent.type);
        if (status === 409) send(person, () => server.poll(seat, undefined, now));
      },
    );
  }

  function walkOff(person) {
    const { seat } = person;
    const way = pick(['vanishes', 'vanishes', 'dozes', 'dozes', 'rests', 'leaves'], randomBelow);
    tally(way);
    person.goneUntil =
      way === 'dozes' || way === 'rests' ? now + randomBelow(90_000) : Number.POSITIVE_INFINITY;
    if (way === 'rests') send(person, () => server.away(seat, now));
    if (way === 'leaves') send(person, () => server.leave(seat, now));
  }

  function tick(person) {
    const { seat, view } = person;
    later(POLL_MS, () => tick(person));
    if (now < person.goneUntil) return;
    if (seat !== null && randomBelow(150) === 0) walkOff(person);
    else if (view?.seats[seat]?.away && sometimes(50)) send(person, () => server.back(seat, now));
    else if (view?.awaiting && sometimes(90)) move(person);
    else send(person, () => server.poll(seat, view?.version, now));
  }

  for (const person of everyone) tick(person);
  const isStuck = ({ paused, seats }) =>
    paused &&
    people.every(
      ({ seat, goneUntil }) => seats[seat].place || goneUntil === Number.POSITIVE_INFINITY,
    );
  const onlooker = everyone.at(-1);
  for (
    let events = 0;
    !(onlooker.view?.status === 'finished' || (onlooker.view && isStuck(onlooker.view)));
    events++
  ) {
    check(events < 500_000, 'The game neither ended nor paused.');
    const event = queue.shift();
    now = event.at;
    await event.run();
  }
  referee.sumUp();
  tally(onlooker.view.paused ? 'paused' : 'finished');
}

/** Knows the whole truth, and works out for itself who has seen which cards. */
function refereeOf(start) {
  const { seats, packs } = start.terms.rules;
  const deck = seededPacks(start.seed, packs);
  const whole = String(Array(packs).fill(PACK).flat().sort());
  const seen = Array.from(
    { length: seats },
    (_, seat) => new Set(deck.filter((_, i) => i % seats === seat)),
  );
  const turnedUp = new Set();
  const history = [];
  const accepted = new Map();
  let table = start;

  function note(turn) {
    history.push(JSON.stringify(turn));
    if (!turn.call) return;
    for (const card of turn.cards) turnedUp.add(card);
    for (const card of turn.call.pile) seen[turn.call.taker].add(card);
  }

  function cardsIn(value, found) {
    if (typeof value === 'string') found(value);
    else if (Array.isArray(value)) for (const item of value) cardsIn(item, found);
    else if (typeof value === 'object') for (const name in value) cardsIn(value[name], found);
  }

  return {
    watch(latest) {
      const isSame = latest.state === table.state;
      table = latest;
      if (isSame) return;
      const { hands, discarded, turns } = table.state;
      const cards = [...hands.flat(), ...pileCards(table.state), ...discarded];
      check(String(cards.sort()) === whole, 'A pack is not whole.');
      turns.slice(history.length).forEach(note);
    },
    inspect(view) {
      if (view.status === 'finished') return;
      const { seat, hand, events } = view;
      check(
        String(hand) === String(seat === null ? null : table.state.hands[seat]),
        'A view has the wrong hand.',
      );
      check(
        events.every((it) => !it.cards || it.call || it.seat === seat),
        'A face-down play was shown.',
      );
      check(
        events.every(({ call }) => !call?.taken || call.taker === seat),
        'Another seat’s pick-up was shown.',
      );
      cardsIn(view, (text) => {
        check(text !== table.seed, 'The seed was shown.');
        check(
          !CARDS.has(text) || turnedUp.has(text) || seen[seat]?.has(text),
          'An unseen card was shown.',
        );
      });
    },
    judge(seat, turn, move, status) {
      const [slot, text] = [`${seat} ${turn}`, JSON.stringify(move)];
      const before = accepted.get(slot);
      if (status === 401) return 'gone';
      if (before) check(status === (before === text ? 200 : 409), `A second move got ${status}.`);
      else if (status === 200) accepted.set(slot, text);
      else check(status === 409, `A legal move got ${status}.`);
      return status === 200 ? (before ? 'repeated' : 'accepted') : 'refused';
    },
    /** No turn was rewritten, and each accepted move stands once, on its own turn. */
    sumUp() {
      const { turns, open } = table.state;
      check(
        turns.every((turn, index) => JSON.stringify(turn) === history[index]),
        'The past changed.',
      );
      for (const [slot, text] of accepted) {
        const [seat, turn] = slot.split(' ').map(Number);
        const [move, played] = [JSON.parse(text), turns[turn] ?? open];
        const stands = isTurnMove(move)
          ? played.seat === seat && JSON.stringify(moveOf(played)) === text
          : (played.call?.caller === seat) === (move.type === 'call');
        check(stands, `The move ${text} of turn ${turn} does not stand.`);
      }
      for (const [turn, { seat }] of turns.entries()) {
        const isOwn = table.chairs[seat].person && !table.covered.includes(turn);
        check(!isOwn || accepted.has(`${seat} ${turn}`), `Nobody sent the play of turn ${turn}.`);
      }
    },
  };
}

/** Runs games on seeds in order, and counts what happened in them. */
export async function simulateMany(server, games) {
  const counts = {};
  for (let game = 0; game < games; game++) {
    await simulate(server, `table-${game}`, (what) => {
      counts[what] = (counts[what] ?? 0) + 1;
    }).catch((cause) => Promise.reject(new Error(`Game ${game}: ${cause.message}`, { cause })));
  }
  return counts;
}
