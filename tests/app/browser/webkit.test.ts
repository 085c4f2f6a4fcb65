import { describe, expect, test } from 'vitest';
import { HINTS } from '../../../src/cheat/ui/play/hints.ts';
import { json } from '../../support/api.ts';
import { cheatApi } from '../../support/cheat.ts';
import { ARMED, expertsLeft, savedStep } from '../../support/cheat-solo.ts';
import { makeClass } from '../../support/classes.ts';
import { fixture } from '../../support/fixtures.ts';
import { useHostSite } from '../../support/host-site.ts';
import { siteForTest } from '../../support/offline.ts';
import { webKitDriverPath } from '../../support/programs.ts';
import { useServer } from '../../support/server.ts';
import { scratchFolder } from '../../support/storage.ts';
import { gather } from '../../support/tables.ts';
import { useWebKit } from '../../support/webkit.ts';
import { WORDPRESS_SCRIPT, wordPressFrame } from '../../support/wordpress.ts';

// The main path of each part of the site, in Safari's engine. The details are tested in Chromium.

const FELT = 'rgb(22, 84, 66)';

describe.skipIf(!webKitDriverPath)('in WebKit', () => {
  const server = useServer();
  const folder = scratchFolder();
  const hostPage = useHostSite('127.0.0.1');
  const browser = useWebKit();
  const { find, press, run, styleOf, textOf } = browser;
  const [hello] = fixture('permalinks.json');
  const open = (address) => browser.driver.get(new URL(address, server.origin).href);
  const address = () => expect.poll(() => browser.driver.getCurrentUrl());
  const skipToEnd = () => press('[aria-label="Skip to the end"]');

  async function openFramed(html) {
    await open(hostPage(html));
    await browser.enterFrame();
  }
  const embedded = async () =>
    wordPressFrame((await json(server.call(`/api/oembed?url=${server.origin}${hello.path}`))).html);

  test('the colour game: deal, copy the link, go on to the best reply, and play ten', async () => {
    await open('/?seed=hello');
    await press('button.primary');
    await skipToEnd();
    await textOf('.verdict').toBe('It’s a draw 3–3 in tricks');
    await address().toBe(server.origin + hello.path);
    expect(await styleOf('.stage', 'backgroundColor')).toBe(FELT);
    await press('.game-links button');
    await textOf('.game-links [role=status]').toBe('Copied.');
    await press('.next-step .primary');
    await textOf('.source').toBe('The computer played the best reply.');
    await open('/');
    await press('[formaction="/ten"]');
    await textOf('h1').toMatch(/^You won \d+ of ten$/);
  });

  test('an embed in WordPress’s frame is styled, waits, and plays', async () => {
    await openFramed(await embedded());
    await textOf('.scrubber span').toBe('Card 0 of 52');
    expect(await styleOf('.stage', 'backgroundColor')).toBe(FELT);
    await press('[aria-label="Next card"]');
    await textOf('.scrubber span').toBe('Card 1 of 52');
    await press('.compact > a');
    await textOf('h1').toBe('A replay of the colour game');
  });

  test('WordPress’s script opens the embed’s link', async () => {
    await openFramed(WORDPRESS_SCRIPT + (await embedded()));
    await press('.compact > a');
    await browser.driver.switchTo().defaultContent();
    await address().toBe(server.origin + hello.path);
  });

  test('the static form deals in a sandboxed frame', async () => {
    await openFramed(
      `<iframe sandbox="allow-scripts" src="${server.origin}/" width="1100" height="700"></iframe>`,
    );
    await press('button.primary');
    await skipToEnd();
    await textOf('.verdict').toContain('in tricks');
    await textOf('.seat.user .who').toBe('You');
    expect(await styleOf('.stage', 'backgroundColor')).toBe(FELT);
  });

  test('the odds: another table, and an experiment in a worker', async () => {
    await open('/odds?length=5&games=2000');
    await textOf('#experiment p[role=status]').toBe('Played 2,000 of 2,000 games.');
    await textOf('.length-5 tbody .answer').toBe('RBBBB');
  });

  test('the lab: flip a pick, toss, and draw the diagram as a picture', async () => {
    await open('/why');
    await press('.user .flip:nth-of-type(2)');
    await press('.toss-buttons .primary');
    await textOf('#race h2').toBe('The race is 7 to 1 for BRR');
    await textOf('.latest span').toBe('Toss 1');
    await run(() => {
      HTMLAnchorElement.prototype.click = function () {
        document.title = this.download;
      };
    });
    await press('#race .downloads button');
    await textOf('title').toBe('same-deal-race-RRR-BRR.png');
  });

  test('checking: a pasted output is marked', async () => {
    await open('/check');
    await press('textarea');
    await find('textarea').sendKeys(await (await server.call(`${hello.path}.txt`)).text());
    await press('button.primary');
    await textOf('main').toContain('This game is right');
  });

  test('a lesson: a pupil joins and plays, and the teacher’s board opens', async () => {
    const room = await makeClass({}, server.call);
    await room.moveTo('you-first');
    await open(`/join?code=${room.code}`);
    for (const place of [1, 2, 3]) await press(`[name=colour${place}][value=red]`);
    await press('button.primary');
    await textOf('.seat.user .chips').toBe('RRR');

    await open('/class');
    await press('button.primary');
    await textOf('.board .code').toMatch(/\w{3}/);
    const code = await find('.board .code').getText();
    await server.call(`/api/classes/${code.replace(/\W/g, '')}/pupils`, { method: 'POST' });
    await textOf('.joined').toMatch(/\w+ \w+/);
  });

  test('Cheat alone: start, lay, call, and watch a replay', async () => {
    await open('/cheat?seed=hello&level=easy');
    await run((settings) => void Object.assign(localStorage, settings), {
      'same-deal:cheat-pace': '0',
      'same-deal:cheat-timer': '0',
      'same-deal:cheat-hints': JSON.stringify(Object.keys(HINTS)),
    });
    await press('button.start');
    await press('[aria-label^="Claim 4 "]');
    await press('button.move');
    await press(ARMED);
    await expect.poll(() => run(savedStep)).toBe(2);

    await open((await cheatApi(server.call).win()).permalink);
    await press('[aria-label="Pause"]');
    await skipToEnd();
    await textOf('.scrubber span').toMatch(/^Turn (\d+) of \1$/);
  });

  test('Cheat in the browser: the experts play as they do in Node', async () => {
    const { path, code } = await expertsLeft();
    await open(path);
    await address().toContain(`#result-${code}`);
  });

  test('with the service worker, a deal is still the visitor’s own, and Cheat needs no server', async () => {
    const site = await siteForTest(folder);
    await open(`${site.origin}/cheat`);
    await expect.poll(() => run(() => navigator.serviceWorker.controller !== null)).toBe(true);
    await open(`${site.origin}${hello.path}?dealt=random`);
    await textOf('main').toContain('Play it yourself');
    await open(`${site.origin}/?seed=hello`);
    await textOf('[data-hydrated] form button.primary').toBeTruthy();
    await run(() => document.querySelector('button.primary').form.submit());
    await textOf('.next-step').toContain('Play again');

    await site.stop();
    await open(`${site.origin}/odds`);
    await textOf('h1').toBe('This page needs the network');
    await open(`${site.origin}/cheat?daily=2026-03-01`);
    await textOf('.offer').toContain('Par: the expert');
    await press('.offer button');
    await expect.poll(() => run(() => document.querySelectorAll('.hand button').length)).toBe(13);
  });

  test('Cheat with friends: take a seat from the invite, and be dealt a hand', async () => {
    const { code, players } = await gather(1, {}, server.call);
    await open(`/t/${code}`);
    await press('input[name=name]');
    await find('input[name=name]').sendKeys('Wendy');
    await press('button.start');
    await expect
      .poll(async () => (await players[0].view()).seats.map(({ name }) => name))
      .toContain('Wendy');
    await players[0].ask('POST', '/start');
    await expect.poll(() => run(() => document.querySelectorAll('.hand button').length)).toBe(13);
  });
});
