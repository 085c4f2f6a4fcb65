import { csvParse } from 'd3-dsv';
import { describe, expect, test } from 'vitest';
import { MOST_PUPILS } from '../../../src/lesson/lesson.ts';
import { call, json, ORIGIN, post } from '../../support/api.ts';
import { gamesCounted, makeClass } from '../../support/classes.ts';
import { databaseOf, useStorage } from '../../support/storage.ts';

useStorage();

const statusOf = async (response) => (await response).status;
const TEN = { played: 0, user: 'RBR', count: 10 };
const rivalOf = ({ computer }) => (computer === 'RRR' ? 'BBB' : 'RRR');

async function inRound(stage = 'you-first', fields = {}) {
  const room = await makeClass(fields);
  const pupil = await room.join();
  await room.moveTo(stage);
  return { room, pupil };
}

describe('making and joining', () => {
  test('a new class waits, and its links hold no token', async () => {
    const response = await post('/api/classes', { title: ' <b>9B</b> ', scoring: 'cards' });
    const made = await response.json();
    expect(response.status).toBe(201);
    expect(made).toMatchObject({
      title: '<b>9B</b>',
      scoring: 'cards',
      stage: 'waiting',
      pupils: 0,
      results: [],
      invite: `${ORIGIN}/join?code=${made.code}`,
      board: `${ORIGIN}/class/board?code=${made.code}`,
    });
    const typed = `${made.code.slice(0, 3)}-${made.code.slice(3)}`.toLowerCase();
    const { token: _, ...summary } = made;
    expect(await json(call(`/api/classes/${typed}`))).toEqual(summary);
  });

  test('a key that is sent again, even at once, makes one class and one pupil', async () => {
    const [room, again] = await Promise.all([makeClass({ key: 'k1' }), makeClass({ key: 'k1' })]);
    expect([again.code, again.token]).toEqual([room.code, room.token]);
    const [one, two] = await Promise.all([room.join({ key: 'k2' }), room.join({ key: 'k2' })]);
    expect([two.token, two.pupil.name]).toEqual([one.token, one.pupil.name]);
    expect((await room.summary()).pupils).toBe(1);
  });

  test('of too many who join at once, 300 get in, each with their own name', async () => {
    const room = await makeClass();
    const replies = [];
    for (let wave = 0; wave < 10; wave++)
      replies.push(...(await Promise.all(Array.from({ length: 31 }, () => room.join()))));
    expect(new Set(replies.flatMap((it) => it.pupil?.name ?? [])).size).toBe(MOST_PUPILS);
    expect(replies.filter((it) => it.status === 409)).toHaveLength(10);
  });

  test('a locked or closed class lets in only those who were in it', async () => {
    const room = await makeClass();
    const { token } = await room.join({ key: 'early' });
    await room.ask('POST', '/lock');
    expect(await room.join()).toMatchObject({
      status: 409,
      detail: expect.stringContaining('locked'),
    });
    expect((await room.join({ key: 'early' })).token).toBe(token);
    await room.ask('DELETE', '/lock');
    expect((await room.join()).pupils).toBe(2);
    await room.moveTo('closed');
    expect((await room.join()).status).toBe(409);
  });
});

describe('games', () => {
  test('the computer gives the best reply, and each game is the one at its permalink', async () => {
    const { room, pupil } = await inRound();
    const { games, results, pupil: own } = await json(pupil.play(TEN));
    const count = (outcome) => games.filter((game) => game.outcome === outcome).length;
    const outcomes = { user: count('user'), computer: count('computer'), draw: count('draw') };
    expect(results).toEqual([{ stage: 'you-first', user: 'RBR', computer: 'RRB', outcomes }]);
    expect(own).toMatchObject({ played: 10, computer: null, tally: { 'you-first': outcomes } });
    expect(new Set(games.map((game) => game.seed)).size).toBe(10);
    expect(await json(call(`${games[0].permalink}.json`))).toEqual(games[0]);

    const rows = csvParse(await (await room.ask('GET', '/games.csv')).text());
    expect(rows.map((row) => [row.pupil, +row.user_score, row.outcome, row.permalink])).toEqual(
      games.map((game) => [own.name, game.score.user, game.outcome, game.permalink]),
    );
  });

  test('the same request, at once or after the round, gets the same games and counts once', async () => {
    const { room, pupil } = await inRound();
    const replies = await Promise.all([1, 2, 3, 4].map(() => json(pupil.play(TEN))));
    await room.moveTo('reveal');
    replies.push(await json(pupil.play(TEN)));
    expect(replies[0].games).toHaveLength(10);
    for (const { games } of replies) expect(games).toEqual(replies[0].games);
    expect(gamesCounted(await room.summary())).toBe(10);
  });

  test('any other stale request, or the wrong stage, gets 409 and stores nothing', async () => {
    const { room, pupil } = await inRound();
    await pupil.play(TEN);
    for (const other of [{ user: 'BBB' }, { count: 1 }, { played: 3 }, { played: 11 }])
      expect(await statusOf(pupil.play({ ...TEN, ...other }))).toBe(409);
    for (const stage of ['waiting', 'reveal', 'closed']) {
      await room.moveTo(stage);
      expect(await statusOf(pupil.play({ ...TEN, played: 10 }))).toBe(409);
    }
    expect(gamesCounted(await room.summary())).toBe(10);
  });

  test('the pick to answer changes after each request, and never on a reload', async () => {
    const { pupil } = await inRound('you-second');
    for (let played = 0; played < 8; played++) {
      const { computer } = (await pupil.view()).pupil;
      expect((await pupil.view()).pupil.computer).toBe(computer);
      expect(await statusOf(pupil.play({ played, user: computer }))).toBe(400);
      const after = await json(pupil.play({ played, user: rivalOf({ computer }) }));
      expect(after.games[0].computer).toBe(computer);
      expect(after.pupil.computer).not.toBe(computer);
    }
  });

  test('a pupil has 500 games in each round', async () => {
    const { room, pupil } = await inRound();
    for (let played = 0; played < 500; played += 10) await pupil.play({ ...TEN, played });
    const refusal = await json(pupil.play({ played: 500, user: 'RBR' }));
    expect([refusal.status, refusal.detail]).toEqual([409, expect.stringContaining('played 500')]);
    await room.moveTo('you-second');
    let { pupil: own } = await pupil.view();
    const more = (count) => json(pupil.play({ played: own.played, user: rivalOf(own), count }));
    while (own.played < 1000) own = (await more(10)).pupil;
    expect((await more(1)).code).toBe('too-many-games');
  });

  test('games that name their round and pick are played in no other', async () => {
    const { room, pupil } = await inRound('you-second');
    const { pupil: own } = await pupil.view();
    const meant = { ...TEN, user: rivalOf(own), stage: 'you-second', computer: own.computer };
    const codeOf = async (changes) => (await json(pupil.play({ ...meant, ...changes }))).code;
    expect(await codeOf({ stage: 'you-first', computer: null })).toBe('wrong-stage');
    expect(await codeOf({ computer: meant.user })).toBe('wrong-pick');
    expect(gamesCounted(await room.summary())).toBe(0);

    const { games } = await json(pupil.play(meant));
    await room.moveTo('closed');
    expect((await json(pupil.play(meant))).games).toEqual(games);
    expect(await codeOf({ stage: 'you-first' })).toBe('wrong-played');
    expect(await codeOf({ computer: meant.user })).toBe('wrong-played');
    expect(gamesCounted(await room.summary())).toBe(10);
  });

  test.each([
    [{ count: 11 }, 'count'],
    [{ user: 'RBRB' }, 'user'],
    [{ played: -1 }, 'played'],
    [{ seed: 'mine' }, 'seed'],
  ])('%j is refused by name', async (fields, field) => {
    const { pupil } = await inRound();
    expect(await json(pupil.play({ ...TEN, ...fields }))).toMatchObject({ status: 400, field });
  });
});

describe('opinions', () => {
  test('a vote can be changed until the pupil’s first game or the reveal', async () => {
    const room = await makeClass();
    const [keen, late, slow] = [await room.join(), await room.join(), await room.join()];
    await keen.vote('unfair');
    expect((await keen.vote(' Fair')).pupil.vote).toBe('fair');
    await room.moveTo('you-first');
    await keen.play(TEN);
    await late.vote('unfair');
    expect((await keen.vote('unfair')).code).toBe('not-asked');
    await room.moveTo('reveal');
    expect((await slow.vote('unfair')).code).toBe('not-asked');
    expect((await keen.vote('fair')).opinions).toMatchObject({ fair: 1, unfair: 1 });
    const { opinions } = await json(room.ask('DELETE', '/pupils/1'));
    expect(opinions).toMatchObject({ fair: 0, unfair: 1 });
  });

  test.each(['tricks', 'cards'])(
    'by %s, a pupil predicts once, and only before the rule',
    async (scoring) => {
      const room = await makeClass({ scoring });
      const [right, wrong, slow] = [await room.join(), await room.join(), await room.join()];
      await room.moveTo('reveal', 0);
      expect((await right.predict('BBR')).code).toBe('not-asked');
      const { version } = await json(room.moveTo('reveal', 1));
      expect((await right.predict('black black red')).pupil.prediction).toBe('BBR');
      expect(await statusOf(room.anyone('GET', `?after=${version}`))).toBe(200);
      await wrong.predict('RBR');
      expect((await wrong.predict('BBR')).code).toBe('not-asked');
      await room.moveTo('reveal', 2);
      expect((await slow.predict('BBR')).code).toBe('not-asked');
      expect((await right.predict('BBR')).opinions).toMatchObject({ predicted: 2, right: 1 });
    },
  );

  test.each([
    ['reveal', 2],
    ['you-second', 0],
  ])('going back from %s %i lets nobody predict who has seen the rule', async (stage, step) => {
    const room = await makeClass();
    const [quick, slow] = [await room.join(), await room.join()];
    await room.moveTo('reveal', 1);
    await quick.predict('RBR');
    await room.moveTo(stage, step);
    await room.moveTo('reveal', 1);
    for (const pupil of [quick, slow]) expect((await pupil.predict('BBR')).code).toBe('not-asked');
    expect(await slow.view()).toMatchObject({
      pupil: { prediction: null, mayPredict: false },
      opinions: { predicted: 1, right: 0 },
    });
  });

  test('a teacher who goes too far before anyone has predicted can go back and ask', async () => {
    const room = await makeClass();
    const pupil = await room.join();
    await room.moveTo('reveal', 2);
    await room.moveTo('reveal', 1);
    expect((await pupil.predict('BBR')).pupil.prediction).toBe('BBR');
  });
});

test('a poll is 204 until something changes', async () => {
  const room = await makeClass();
  expect(await statusOf(room.anyone('GET', `?after=${room.version}`))).toBe(204);
  await room.join();
  expect((await json(room.anyone('GET', `?after=${room.version}`))).pupils).toBe(1);
});

describe('the teacher', () => {
  test.each([
    ['POST', '/stage', { stage: 'closed' }],
    ['POST', '/lock'],
    ['GET', '/games.csv'],
    ['DELETE', '/pupils/1'],
    ['DELETE', ''],
  ])('alone may %s %s', async (...request) => {
    const { room, pupil } = await inRound();
    const [before, stranger] = [await room.summary(), room.pupilWith((await makeClass()).token)];
    const replies = [room.anyone, stranger.ask, pupil.ask].map((ask) => statusOf(ask(...request)));
    expect(await Promise.all(replies)).toEqual([401, 401, 403]);
    expect(await room.summary()).toEqual(before);
  });

  test('removes a pupil with their games, and nobody else’s', async () => {
    const { room, pupil } = await inRound();
    const { results } = await json((await room.join()).play(TEN));
    await pupil.play(TEN);
    await pupil.play({ played: 10, user: 'BBB' });
    expect(await json(room.ask('DELETE', '/pupils/1'))).toMatchObject({ pupils: 1, results });
    expect(await statusOf(pupil.ask('GET', ''))).toBe(401);
  });

  test('deletes every row of the class, none of which held a token', async () => {
    const { room, pupil } = await inRound();
    await pupil.play(TEN);
    const db = await databaseOf();
    const rows = () =>
      Promise.all(
        ['classes', 'class_pupils', 'class_games', 'class_results'].map((table) =>
          db.selectFrom(table).selectAll().where('code', '=', room.code).execute(),
        ),
      );
    expect((await rows()).map((it) => it.length)).toEqual([1, 1, 10, 1]);
    expect(JSON.stringify(await rows())).not.toMatch(new RegExp(`${room.token}|${pupil.token}`));
    expect(await statusOf(room.ask('DELETE', ''))).toBe(204);
    expect((await rows()).flat()).toEqual([]);
    expect(await statusOf(room.anyone('GET', ''))).toBe(404);
  });
});
