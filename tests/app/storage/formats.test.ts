import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { globSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { sql } from 'kysely';
import { describe, expect, test } from 'vitest';
import { moveAt } from '../../../src/cheat/game.ts';
import { formatActions, formatMove } from '../../../src/cheat/notation.ts';
import { addressOf, fromRecord, loadGameRecord } from '../../../src/cheat/store/games.ts';
import { hexDigest } from '../../../src/shared/digest.ts';
import { MIGRATIONS } from '../../../src/shared/store/migration-files.ts';
import { call, json } from '../../support/api.ts';
import { cheatApi, goodMove, stepsOf } from '../../support/cheat.ts';
import { fixture } from '../../support/fixtures.ts';
import { expectFrozenAnswers, FORMAT_1 } from '../../support/frozen.ts';
import { COMMAND, serveForTest } from '../../support/server.ts';
import {
  envOf,
  newHome,
  oldPath,
  oldScores,
  openHome,
  scratchFolder,
  writeFormat1,
} from '../../support/storage.ts';
import { seatAt } from '../../support/tables.ts';

// Every later release must open these fixtures. Add one for a new format; never change one.

const folder = scratchFolder();
const api = cheatApi();
const { blobs, live, finished, scores } = FORMAT_1;
const [LIVE, FINISHED] = [addressOf(live.id), addressOf(finished.id)];

async function oldHome(extra = {}) {
  const home = await newHome(folder);
  writeFormat1(home.dataDir, blobs);
  writeFormat1(home.dataDir, extra);
  return home;
}

const oldFiles = ({ dataDir }) =>
  globSync(`${dataDir}/entries/**`).map((path) => {
    const stats = statSync(path);
    return [path, stats.mtimeMs, stats.isFile() && readFileSync(path, 'utf8')];
  });

describe('format 2', () => {
  const frozen = fixture('stored-format-2.json');
  const houseRules = fixture('stored-format-2-house-rules.json');
  const party = fixture('stored-format-2-party.json');

  async function insertAll(db, tables) {
    for (const [table, rows] of Object.entries(tables))
      await db.insertInto(table).values(rows).execute();
  }

  test('opens whole', async () => {
    await insertAll(await openHome(await newHome(folder)), frozen.tables);
    await expectFrozenAnswers(call);
  });

  test('from before house rules is migrated, and plays on under the defaults', async () => {
    const home = await newHome(folder);
    const db = await openHome(home);
    for (const column of ['seats', 'claims', 'ends'])
      await db.schema.alterTable('cheat_games').dropColumn(column).execute();
    await sql`delete from same_deal_migrations where name = '0002_house_rules'`.execute(db);
    await insertAll(db, frozen.tables);
    await openHome(home);
    await expectFrozenAnswers(call);
  });

  test('with house rules opens whole', async () => {
    await insertAll(await openHome(await newHome(folder)), houseRules.tables);
    for (const view of houseRules.views)
      expect(await json(api.resume(view.id))).toMatchObject(view);
  });

  test('from before two packs is migrated, and plays on with one', async () => {
    const home = await newHome(folder);
    const db = await openHome(home);
    await db.schema.alterTable('cheat_games').dropColumn('packs').execute();
    await sql`delete from same_deal_migrations where name = '0007_packs'`.execute(db);
    await insertAll(db, houseRules.tables);
    await openHome(home);
    for (const view of houseRules.views) {
      const resumed = await json(api.resume(view.id));
      expect(resumed).toMatchObject({ ...view, rules: { ...view.rules, packs: 1 } });
      expect((await api.finish(resumed)).status).toBe('finished');
    }
  });

  test('with a party’s rules opens whole, alone and at a table', async () => {
    await insertAll(await openHome(await newHome(folder)), party.tables);
    const { live, table, token, replay } = party;
    expect(await json(api.resume(live.id))).toMatchObject(live);
    expect((await api.finish(live)).status).toBe('finished');
    expect(await seatAt({ code: table.code, token }).view()).toMatchObject(table);
    expect(await json(call(`${table.permalink}.json`))).toMatchObject(replay);
  });

  test('released migrations are unchanged, and each records itself', async () => {
    const digests = Object.fromEntries(
      MIGRATIONS.map(({ name, script }) => [name, hexDigest(script, 16)]),
    );
    expect(digests).toMatchObject({
      ...frozen.migrations,
      ...houseRules.migrations,
      ...party.migrations,
    });
    const db = await openHome(await newHome(folder));
    const { rows } = await sql`select name from same_deal_migrations order by name`.execute(db);
    expect(rows.map((row) => row.name)).toEqual(Object.keys(digests));
  });
});

describe('format 1 in a folder', () => {
  test('opens whole, shows its progress once, and is left as it was', async () => {
    const home = await oldHome();
    const before = oldFiles(home);
    const lines = [];
    await openHome(home, (line) => lines.push(line));
    expect(lines.slice(1, -1)).toEqual(['Scores, easy: 2 of 2', 'Games: 3 of 3']);
    await expectFrozenAnswers(call);

    await openHome(home, (line) => lines.push(line));
    expect(lines).toHaveLength(4);
    expect(oldFiles(home)).toEqual(before);
  });

  test('imported again, for a new score, undoes no move', async () => {
    const home = await oldHome();
    await openHome(home);
    await api.move(live);
    writeFormat1(home.dataDir, { scores: oldScores(1) });
    await openHome(home);
    expect((await json(api.resume(live.id))).step).toBe(live.step + 1);
    expect((await api.scores({})).total).toBe(1);
  });

  test('keeps every call, even one that another seat beat', async () => {
    const choose = (view) =>
      view.awaiting === 'call' && view.step % 2 ? { type: 'call' } : goodMove(view);
    const steps = stepsOf('calls', { level: 'normal', choose }).slice(0, 60);
    const records = steps.map((game) => {
      const { level, seed, ranked, step, state } = game;
      const move = step > 0 ? formatMove(moveAt(game, step - 1)) : null;
      const record = { format: 1, level, seed, ranked, step, move, actions: formatActions(state) };
      return [`${addressOf('calls')}/${step}`, JSON.stringify(record)];
    });
    const last = steps.at(-1);
    expect(last.calls.some((step) => last.state.turns[step].call.caller !== 0)).toBe(true);
    const db = await openHome(await oldHome({ games: Object.fromEntries(records) }));
    expect(fromRecord(await loadGameRecord(db, addressOf('calls')))).toEqual(last);
  });

  const newest = blobs.games[`${LIVE}/6`];
  test.each([
    ['an empty newest step', '6', '', 5],
    ['a newest step cut short', '6', newest.slice(0, 60), 5],
    ['a caller that is no seat', '6', newest.replace(' 1 K:', ' T K:'), 5],
    ['a missing newest step', '6', null, 5],
    ['a damaged bookmark', 'bookmark', 'x', 6],
    ['a missing early step', '2', null, 6],
  ])('with %s gives the last good step', async (_, name, text, step) => {
    const home = await oldHome();
    const path = oldPath(home.dataDir, 'games', `${LIVE}/${name}`);
    if (text === null) rmSync(path);
    else writeFileSync(path, text);
    const lines = [];
    await openHome(home, (line) => lines.push(line));
    const view = await json(api.resume(live.id));
    expect(view.step).toBe(step);
    expect(lines.some((line) => line.includes(`${LIVE}/6`))).toBe(name === '6' && text !== null);
    expect((await api.move(view)).status).toBe(200);
  });

  test('logs and skips unreadable scores, and keeps one whose game is gone', async () => {
    const bad = [
      `easy/1.9.0.0.0.1.${'a'.repeat(32)}.A`,
      `easy/1.9.0.0.0.${'9'.repeat(20)}.${'b'.repeat(32)}.QQ`,
      'easy/junk',
    ];
    const home = await oldHome({
      scores: Object.fromEntries([...bad, 'easy/.k3j2h'].map((key) => [key, '1'])),
    });
    rmSync(oldPath(home.dataDir, 'games', FINISHED), { recursive: true });
    const lines = [];
    await openHome(home, (line) => lines.push(line));
    expect(await api.scores({ level: 'easy' })).toMatchObject(scores);
    expect(lines.filter((line) => line.startsWith('Skipped'))).toEqual(
      bad.map((key) => expect.stringContaining(key)),
    );
  });

  test('files a score whose save was cut off, hidden or not as it was', async () => {
    const home = await oldHome();
    for (const key of Object.keys(blobs.scores).filter((it) => it.startsWith('easy/1.')))
      rmSync(oldPath(home.dataDir, 'scores', key));
    await openHome(home);
    expect(await api.scores({ level: 'easy' })).toMatchObject(scores);
  });

  test('can be killed part way and run again', async () => {
    const games = Array.from({ length: 600 }, (_, n) => [`${addressOf(n)}/6`, newest]);
    const home = await oldHome({ games: Object.fromEntries(games), scores: oldScores(300) });
    const first = spawn(process.execPath, [COMMAND, 'serve', '--port=0'], {
      env: { ...process.env, ...envOf(home) },
    });
    createInterface(first.stderr).on(
      'line',
      (line) => line.startsWith('Games') && first.kill('SIGKILL'),
    );
    await once(first, 'exit');

    const second = await serveForTest(home);
    await expect.poll(() => second.log.at(-1)).toContain('The import is done');
    expect((await cheatApi(second.call).scores({})).total).toBe(300);
    const db = await openHome(home);
    expect(await db.selectFrom('cheat_games').select('address').execute()).toHaveLength(603);
  });
});
