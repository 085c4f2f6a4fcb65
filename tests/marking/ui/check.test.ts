import { readFileSync } from 'node:fs';
import { csvParse } from 'd3-dsv';
import { expect } from 'vitest';
import { decodeFile } from '../../../src/colours/reading/decode.ts';
import {
  browserTest,
  button,
  cardsIn,
  downloaded,
  expectAccessible,
  expectInView,
  follow,
  link,
  PHONE,
  radio,
  STILL,
  slowBrowserTest,
  textOf,
  useSite,
} from '../../support/browser.ts';
import { fixtureText } from '../../support/fixtures.ts';
import { expectStatedResult, INPUTS } from '../../support/inputs.ts';
import { zipOf } from '../../support/marking.ts';
import { RECORDED } from '../../support/recorded.ts';

const { open } = useSite();
const RIGHT = fixtureText('inputs/expected.txt');
const WRONG = RIGHT.replace('7♣ Computer wins trick\n5♣', '7♣ 5♣ Computer wins trick\n');
const file = (name, text) => ({ name, mimeType: 'text/html', buffer: Buffer.from(text) });

browserTest.each([true, false])(
  'with JavaScript %s, a pasted game is shown beside the right one',
  async (javaScriptEnabled) => {
    const page = await open('/check', { javaScriptEnabled, ...PHONE, ...STILL });
    await page.getByLabel('Paste the output').fill(WRONG);
    await follow(button(page, 'Check it'));
    await textOf(page, '.faults').toContain('Line 4. Trick 2 should end at card 10, 7♣');
    await expectInView(page.locator('.marking h2'));
    expect((await cardsIn(page, '.first-fault td:first-child')).at(-1)).toBe('5C');
    expect((await cardsIn(page, '.first-fault td:last-child')).at(-1)).toBe('7C');
    if (!javaScriptEnabled) return;
    await expectAccessible(page);
    await page.reload();
    await expect.poll(() => page.getByLabel('Paste the output').inputValue()).toBe(WRONG);
  },
);

slowBrowserTest(
  'eighty files give a table and a CSV, and their HTML is only ever text',
  async () => {
    const page = await open('/check', PHONE);
    const hostile = `<img src="/x" onerror="document.title='run'"><script>document.title='run'</script><pre>${RIGHT}`;
    const files = Array.from({ length: 78 }, (_, n) => file(`${n + 1}.txt`, n % 3 ? RIGHT : WRONG));
    await page.locator('[data-hydrated]').waitFor();
    await page
      .locator('[type=file]')
      .setInputFiles([...files, file('<b>x.html', hostile), file('empty.txt', '')]);
    await textOf(page, '.results h2').toBe('53 right, 26 wrong, 1 unreadable');
    await button(page, '<b>x.html').click();
    await textOf(page, '.marking h2').toContain('Right');
    expect(await page.title()).toContain('Check your program');
    const rows = csvParse(await downloaded(page, button(page, 'Download as CSV')));
    expect([rows.length, rows[1].verdict, rows[1].trick]).toEqual([80, 'wrong', '2']);
  },
);

async function choose(page, files) {
  await page.locator('[data-hydrated]').waitFor();
  await page.locator('[type=file]').setInputFiles(files);
}

browserTest('a zip is unpacked, and a broken one inside it has a row of its own', async () => {
  const page = await open('/check', PHONE);
  const zip = await zipOf({
    'ana/out.txt': RIGHT,
    'bo.zip': await zipOf({ 'out.txt': WRONG }),
    'cy.zip': 'cut short',
  });
  await choose(page, [file('class.zip', zip)]);
  await textOf(page, '.results h2').toBe('1 right, 1 wrong, 1 unreadable');
  await textOf(page, '.marks').toMatch(
    /class.zip.ana.out.txt.*bo.zip.out.txt.*cy.zip.*cannot be unpacked/,
  );
});

slowBrowserTest('files add up, are told apart, and outlast Back and a reload', async () => {
  const page = await open('/check', STILL);
  const unsure = RIGHT.replace('Therefore, computer wins.', 'Hard cheese.');
  await choose(page, [file('out.txt', RIGHT), file('out.txt', RIGHT)]);
  await textOf(page, '.results h2').toBe('2 right, 0 wrong, 0 unreadable');
  await choose(page, [file('out.txt', unsure)]);
  const summary = '2 right, 0 wrong, 1 could not tell, 0 unreadable';
  await textOf(page, '.results h2').toBe(summary);
  await button(page, 'out.txt (3)').click();
  await textOf(page, '.marking').toMatch(/Could not tell.*Hard cheese.*A wording that works/);
  await expectAccessible(page);

  await follow(link(page, 'Watch it played'));
  await page.waitForURL(/\/g\//);
  await page.goBack();
  await textOf(page, '.results h2').toBe(summary);
  await page.reload();
  await textOf(page, '.results h2').toBe(summary);
  await button(page, 'Clear 3 files').click();
  await textOf(page, '.results').toBe('');
});

slowBrowserTest(
  'a result goes when its text changes, and picks under the fold are never unseen',
  async () => {
    const page = await open('/check');
    await page.locator('[data-hydrated] summary').click();
    await page.getByLabel('The user’s').fill('BBB');
    await page.getByLabel('Paste the output').fill(RIGHT);
    await button(page, 'Check it').click();
    await textOf(page, '.marking').toMatch(/Right.*One game proves little.*not the BBB/);
    await page.getByLabel('Paste the output').fill(WRONG);
    await textOf(page, '.results').toBe('');
    await page.reload();
    await textOf(page, 'summary').toContain('user BBB');
    await page.goto('/odds');
    await follow(link(page, 'Check a program'));
    await page.locator('[data-island=checker][data-hydrated]').waitFor();
    expect(await page.getByLabel('The user’s').inputValue()).toBe('');
  },
);

slowBrowserTest(
  'many outputs are marked as one program, in a language that is not listed',
  async () => {
    const page = await open('/check', PHONE);
    const games = RECORDED[Object.keys(RECORDED).find((name) => name.endsWith('-fi'))];
    await choose(
      page,
      games.map(({ text }, n) => file(`${n}.txt`, text)),
    );
    await radio(page, 'All one program’s').check({ force: true });
    await textOf(page, '.checks').toMatch(/Every trick ends where it should.*well mixed/);
    await expectAccessible(page);
  },
);

browserTest(
  'the home form says when a transcript’s picks are changed, and deals a long one',
  async () => {
    const page = await open('/', STILL);
    await page.locator('[data-hydrated] summary').click();
    await page
      .getByLabel('A real pack’s order')
      .fill(`${'<!-- A long page. -->'.repeat(900)}<pre>${RIGHT}`);
    await page.getByText(/Filled in from the transcript.*only its 52 cards are kept/).waitFor();
    await page.getByLabel('The computer’s sequence').fill('BBB');
    await page.getByText('The transcript has RBR against RRB, by tricks, but').waitFor();
    await page.getByLabel('The computer’s sequence').fill('RRB');
    await button(page, 'Deal').click();
    await textOf(page, '.transcript').toBe(RIGHT);
  },
);

browserTest('a file dropped anywhere is marked', async () => {
  const page = await open('/check');
  await page.locator('[data-hydrated]').waitFor();
  const dataTransfer = await page.evaluateHandle((text) => {
    const dropped = new DataTransfer();
    dropped.items.add(new File([text], 'ada.txt'));
    return dropped;
  }, RIGHT);
  await page.dispatchEvent('h1', 'drop', { dataTransfer });
  await textOf(page, '.marking h2').toBe('✓ Right ada.txt');
});

slowBrowserTest('the home form reads every case, and fills in a transcript’s picks', async () => {
  const page = await open('/', { ...STILL, failedRequests: true });
  for (const { name, path, picks } of INPUTS) {
    await page.goto(picks.user ? '/?computer=RRB' : '/?user=BBB');
    await page.locator('[data-hydrated] summary').dispatchEvent('click');
    await page.getByLabel('A real pack’s order').fill(decodeFile(readFileSync(path)));
    if (!picks.user)
      await page.getByText('Filled in from the transcript: RBR against RRB').waitFor();
    await button(page, 'Deal').dispatchEvent('click');
    await page.locator('.replay, [role=alert]').waitFor();
    const read = (selector) => page.locator(selector).allTextContents().then(String);
    expectStatedResult(name, await read('.transcript'), await read('[role=alert], .note:visible'));
  }
});

browserTest(
  'without JavaScript, the game page says when a transcript’s picks were not played',
  async () => {
    const page = await open('/?user=BBB', { javaScriptEnabled: false });
    await page.getByText('More options').click();
    await page.getByLabel('A real pack’s order').fill(RIGHT);
    await follow(button(page, 'Deal'));
    await textOf(page, '.note:visible').toContain('other picks');
  },
);

browserTest('the library runs in a browser', async () => {
  const page = await open('/api');
  await page.route('**/library.js', (route) => route.fulfill({ path: 'build/library/index.js' }));
  const script =
    "import('/library.js').then(({ play, check }) => check({ transcript: play({ user: 'RBR' }).transcript }).verdict)";
  expect(await page.evaluate(script)).toBe('right');
});
