import { spawn } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { chmodSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { freePort } from '../../../scripts/postgres.ts';
import {
  browserTest,
  button,
  downloaded,
  PHONE,
  radio,
  STILL,
  textOf,
  useSite,
} from '../../support/browser.ts';
import { makeCertificate } from '../../support/certificate.ts';
import { pressAfresh } from '../../support/class-pages.ts';
import { nginxPath, systemdAnalyzePath } from '../../support/programs.ts';
import { COMMAND, runProgram } from '../../support/server.ts';
import { scratchFolder } from '../../support/storage.ts';
import { hurry, playOn } from '../../support/table-pages.ts';
import { finish, seatAt } from '../../support/tables.ts';

// The page's own text, with only its ports and folders moved to ones that a test may use.

const { open } = useSite();
const folder = scratchFolder();
const PAGE = readFileSync('docs/self-hosting.md', 'utf8');
const block = (language) => new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, 's').exec(PAGE)[1];
const ports = { app: await freePort(), http: await freePort(), https: await freePort() };
const origin = `https://localhost:${ports.https}`;
const moved = (text) =>
  text
    .replaceAll('8888', ports.app)
    .replace('listen 80', `listen 127.0.0.1:${ports.http}`)
    .replace('listen 443', `listen 127.0.0.1:${ports.https}`)
    .replace('/var/lib', join(folder, 'lib'))
    .replace(/\/etc\/(nginx|ssl\/same-deal)/g, folder);

function write(name, text, mode = 0o644) {
  writeFileSync(join(folder, name), text, { mode });
  return join(folder, name);
}

test.runIf(systemdAnalyzePath)('systemd finds no fault in the unit', async () => {
  const verify = (unit) =>
    runProgram(systemdAnalyzePath, ['verify', write('same-deal.service', unit)]);
  expect(await verify(block('ini'))).toMatchObject({ status: 0, stderr: '' });
  expect((await verify(block('ini').replace('Restart=', 'Restrat='))).stderr).toContain('Restrat');
});

function startUnit() {
  const setting = (name) =>
    new RegExp(`^${name}=(.*)`, 'm').exec(moved(block('ini')))[1].split(' ');
  write('same-deal', `#!/bin/sh\nexec '${process.execPath}' '${COMMAND}' "$@"\n`, 0o755);
  const env = Object.fromEntries(setting('Environment').map((pair) => pair.split('=')));
  const [program, ...args] = setting('ExecStart');
  return spawn(program, args, { env: { ...env, PATH: folder + delimiter + process.env.PATH } });
}

function startNginx() {
  // Under root, its workers run as another user.
  chmodSync(folder, 0o755);
  makeCertificate(folder);
  write('same-deal.htpasswd', `school:{SHA}${createHash('sha1').update('chalk').digest('base64')}`);
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (it) => `${it}_temp_path ${it};`,
  );
  const site = `access_log off; ${temporary.join(' ')} ${moved(block('nginx'))}`;
  const config = write('nginx.conf', `daemon off; pid nginx.pid; events {} http { ${site} }`);
  return spawn(nginxPath, ['-p', folder, '-c', config, '-e', 'stderr'], { stdio: 'ignore' });
}

describe.runIf(nginxPath)('through nginx, with TLS and a password', () => {
  const log = [];
  const curl = async (path, ...args) =>
    (
      await runProgram('curl', [
        '-s',
        '--cacert',
        join(folder, 'server.crt'),
        ...args,
        origin + path,
      ])
    ).stdout;
  const visit = (address, options) =>
    open(new URL(address, origin).href, {
      ...STILL,
      ...options,
      ignoreHTTPSErrors: true,
      httpCredentials: { username: 'school', password: 'chalk' },
      failedRequests: true,
    });

  beforeAll(async () => {
    const children = [startUnit(), startNginx()];
    const exits = children.map((child) => once(child, 'exit'));
    children[0].stderr.on('data', (line) => log.push(String(line)));
    await Promise.race([once(children[0].stdout, 'data'), ...exits]);
    return async () => {
      for (const child of children) child.kill();
      await Promise.all(exits);
    };
  });

  test('only the health check needs no password, and links name the proxy', async () => {
    expect(JSON.parse(await curl('/api/health')).status).toBe('ok');
    expect(await curl('/api/play?user=RBR')).toContain('401');
    const forged = ['-H', 'X-Forwarded-Host: other.test', '-u', 'school:chalk'];
    expect(JSON.parse(await curl('/api/play?user=RBR', ...forged)).permalink).toContain(origin);
    const plain = await fetch(`http://127.0.0.1:${ports.http}/join`, { redirect: 'manual' });
    expect(plain.headers.get('location')).toMatch(/^https:.*\/join$/);
    const longest = write('longest.txt', '♦'.repeat(87_000));
    const form = ['-u', 'school:chalk', '--data-urlencode', `transcript@${longest}`];
    expect(JSON.parse(await curl('/api/check', ...form)).code).not.toBe('too-large');
  });

  browserTest('a lesson', async () => {
    const board = await visit('/class');
    await button(board, 'Make a class').click();
    const code = await board.locator('.code').textContent();
    await textOf(board, '.address').toBe(`localhost:${ports.https}/join`);
    const pupil = await visit(`/join?code=${code}`);
    await textOf(pupil, 'h2').toBe('You are in');
    await pressAfresh(board);
    for (const place of [0, 1, 2]) await radio(pupil, 'Red').nth(place).check();
    await button(pupil, 'Play ten').click();
    await textOf(board, '.totals').toMatch(/[1-9]/);
    for (const slide of ['The odds', 'computer’s picks', 'The rule', 'Round 2', 'Summary']) {
      await pressAfresh(board);
      await textOf(board, '.board-foot').toContain(slide);
    }
    await textOf(pupil, 'h2').toBe('That’s the lesson');
    const csv = await downloaded(board, button(board, 'Download the games'), 'utf16le');
    expect(csv.split(`\t${origin}/g/`)).toHaveLength(11);

    // Our own 401 must not be taken for the proxy's.
    await board.goto(`/class/controls?code=${code}`);
    board.on('dialog', (dialog) => dialog.accept());
    await button(board, /^Remove /).click();
    await textOf(pupil, 'h1').toBe('You are no longer in this class');
    expect(log).toEqual([]);
  });

  browserTest('a table', async () => {
    const phone = { ...PHONE, before: hurry };
    const ada = await visit('/cheat/friends', phone);
    await ada.getByLabel('Your name').fill('Ada');
    await button(ada, 'Make a table').click();
    await ada.waitForURL(/\/t\//);
    const bo = await visit(ada.url(), phone);
    await bo.getByLabel('Your name').fill('Bo');
    await bo.keyboard.press('Enter');
    const behindProxy = (path, init) => fetch(`http://127.0.0.1:${ports.app}${path}`, init);
    await button(ada, 'Deal, with 2 computers').click();
    await playOn([ada, bo], behindProxy, 12);
    // The rest is played quickly from behind, while the pages follow.
    const tokenOf = (page) =>
      page.evaluate(() => JSON.parse(localStorage['same-deal:cheat-tables'])[0]);
    const players = [await tokenOf(ada), await tokenOf(bo)].map((it) => seatAt(it, behindProxy));
    const { seats } = await finish(players);
    expect(seats.map(({ missed, away }) => missed + away)).toEqual([0, 0, 0, 0]);
    expect(await bo.getByLabel('Share this game’s replay').inputValue()).toContain(origin);
    expect(log).toEqual([]);
  });
});
