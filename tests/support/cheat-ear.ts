import { expect } from 'vitest';
import { nameRank, RANKS } from '../../src/cards/card.ts';

/**
 * Runs in the page, and stands in for a screen reader. It hears what is added to any live region,
 * unless the region has only just appeared or a dialog is in front of it.
 */
function listen() {
  const LIVE = '[role=log], [role=status], [role=alert], [aria-live]';
  window.heard = [];
  function isHeard({ target }, changes) {
    const region = (target instanceof Element ? target : target.parentElement)?.closest(LIVE);
    const isNew = changes.some(({ addedNodes }) =>
      [...addedNodes].some((it) => it.contains(region ?? null)),
    );
    return (
      region && !isNew && (document.querySelector('dialog[open]') ?? document).contains(region)
    );
  }
  new MutationObserver((changes) => {
    const nodes = changes
      .filter((change) => isHeard(change, changes))
      .flatMap(({ type, target, addedNodes }) => (type === 'childList' ? [...addedNodes] : target));
    window.heard.push(...nodes.map((it) => it.textContent).filter(Boolean));
  }).observe(document, { subtree: true, childList: true, characterData: true });
}

/** Sets a page up to be listened to, after any other setting up. */
export const listening = (before) => async (page) => {
  await before?.(page);
  await page.addInitScript(listen);
};

export const heardOn = (page) => page.evaluate(() => window.heard);

/** Waits for an announcement from `from` on that fits a pattern, and gives its index and text. */
async function hear(page, pattern, from) {
  const find = ([source, start]) => {
    const index = window.heard.findIndex((it, i) => i >= start && new RegExp(source).test(it));
    return index >= 0 && { index, text: window.heard[index] };
  };
  const found = await page.waitForFunction(find, [pattern.source, from], { polling: 5 });
  return found.jsonValue();
}

/** Presses a key, and gives the next announcement that fits a pattern. */
export async function answerTo(page, key, pattern = /./) {
  const { length } = await heardOn(page);
  await page.keyboard.press(key);
  return (await hear(page, pattern, length)).text;
}

const COUNTS = ['one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight'];
const keyFor = (rank) => (rank === '10' ? '0' : rank.toLowerCase());

/** The sets of cards that a sentence names, such as "two fours", largest first. */
function setsIn(sentence) {
  const sets = RANKS.flatMap((rank) =>
    COUNTS.flatMap((word, index) =>
      new RegExp(`\\b${word} ${nameRank(rank, index + 1)}\\b`).test(sentence)
        ? { rank, count: index + 1 }
        : [],
    ),
  );
  return sets.sort((a, b) => b.count - a.count);
}

const handOn = async (page) => setsIn(await answerTo(page, 'y', /^You hold \d+ cards?: /));

/** A person needs a moment to answer, and the page ignores a key that comes sooner. */
async function pressInTime(page, key) {
  await page.locator(`[aria-keyshortcuts=${key}][aria-disabled=false]`).waitFor();
  await page.keyboard.press(key.toLowerCase());
}

/** Lays its largest true set. With none, it skips if it may, and otherwise bluffs. */
async function takeTurn(page, prompt) {
  const [honest] = prompt.includes('any rank') ? await handOn(page) : setsIn(prompt);
  if (!honest && prompt.includes('or skip')) return pressInTime(page, 'S');
  const { rank } = honest ?? (await handOn(page)).at(-1);
  expect(await answerTo(page, keyFor(rank), /^Ready/)).toContain(honest ? 'to lay' : 'to bluff');
  return pressInTime(page, 'L');
}

/** Doubts a last play, and any claim that its own hand disproves. */
async function answerClaim(page, prompt, claim, dares) {
  const [{ rank, count }] = setsIn(claim);
  const held = (await handOn(page)).find((it) => it.rank === rank)?.count ?? 0;
  const doubts = prompt.includes('last play') || held + count > 4;
  await pressInTime(page, doubts && (await dares()) ? 'C' : 'P');
}

export const PROMPT = /^Your turn\. Claim|Call or pass\?$/;

/**
 * Plays a game of one pack to its end, by the keyboard and by what it hears, and gives all that it
 * heard. `dares` can delay or forbid a call.
 */
export async function playByEar(page, dares = async () => true) {
  const cue = new RegExp(`${PROMPT.source}|^The game is over`);
  for (let from = 0; ; ) {
    const { index, text } = await hear(page, cue, from);
    const heard = await heardOn(page);
    if (!PROMPT.test(text)) return heard;
    if (text.startsWith('Your turn')) await takeTurn(page, text);
    else await answerClaim(page, text, heard[index - 1], dares);
    from = index + 1;
  }
}
