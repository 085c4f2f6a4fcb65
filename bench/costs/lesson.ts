import { parseSeed } from '../../src/cards/seed.ts';
import { pick, seededStream } from '../../src/cards/stream.ts';
import { allSequences } from '../../src/colours/sequence.ts';
import { isRound, SLIDES, slideNumber } from '../../src/lesson/lesson.ts';
import { mayPredict } from '../../src/lesson/opinions.ts';
import type { ClassSummary } from '../../src/lesson/schemas.ts';
import { classPoller, type ScreenKind } from '../../src/lesson/ui/polling.ts';
import { at, range } from '../../src/shared/lists.ts';
import type { Poller } from '../../src/shared/ui/poller.ts';
import type { MeteredSite } from './metered-site.ts';

// This follows the plan on /class, but keeps the class open and every screen on until the last minute.

const MINUTE = 60_000;
export const LESSON_MS = 45 * MINUTE;
const SLIDE_MINUTES = [0, 5, 15, 20, 24, 28, 44];
const PUPILS = 30;
const DEALS_EACH_ROUND = 10;
const ignore = (): void => undefined;

const randomBelow = seededStream(parseSeed('lesson'), 'pupils');

function poll(
  site: MeteredSite,
  { code, token }: ClassSummary,
  screen: ScreenKind,
  onView: (view: ClassSummary, before: ClassSummary | undefined) => unknown,
): Poller<ClassSummary> {
  const options = { code, token, screen, onView, onProblem: ignore, onQuiet: ignore };
  const poller = classPoller(options, site);
  void poller.run();
  return poller;
}

async function attend(site: MeteredSite, classPath: string): Promise<void> {
  await site.timeline.sleep(randomBelow(4 * MINUTE));
  await site.open('/join');
  let latest = await site.ask<ClassSummary>(`${classPath}/pupils`, {});
  const phone = poll(site, latest, 'phone', (view, before) => {
    latest = view;
    if (!before || slideNumber(view) === slideNumber(before)) return;
    if (isRound(view.stage)) void playRound();
    if (mayPredict(view)) void thinkAndSend('/prediction', () => ({ prediction: 'BBR' }));
  });
  await thinkAndSend('/vote', () => ({ vote: 'fair' }));

  async function thinkAndSend(path: string, body: () => object): Promise<void> {
    await site.timeline.sleep(10_000 + randomBelow(40_000));
    await phone.send(path, { ...body(), brief: true });
  }

  async function playRound(): Promise<void> {
    for (const deal of range(DEALS_EACH_ROUND)) {
      await thinkAndSend('/games', () => {
        const { played, computer } = latest.pupil ?? {};
        const picks = allSequences(3).filter((sequence) => sequence !== computer);
        return { played, user: pick(picks, randomBelow), count: deal < 2 ? 1 : 10 };
      });
    }
  }
}

export async function teachLesson(site: MeteredSite): Promise<void> {
  for (const page of ['/class.html', '/class/board', '/class/controls.html']) await site.open(page);
  const summary = await site.ask<ClassSummary>('/api/classes', {});
  const path = `/api/classes/${summary.code}`;
  const board = poll(site, summary, 'board', (view, before) => {
    if (view.pupils !== before?.pupils) void site.ask(`${path}/pupils`);
  });
  poll(site, summary, 'phone', () => site.ask(`${path}/pupils`));
  for (const _ of range(PUPILS)) void attend(site, path);
  for (const slide of SLIDES.slice(1)) {
    await site.timeline.sleep(at(SLIDE_MINUTES, slideNumber(slide)) * MINUTE - site.now());
    await board.send('/stage', slide);
  }
}
