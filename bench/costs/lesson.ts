import { parseSeed } from '../../src/cards/seed.ts';
import { pick, seededStream } from '../../src/cards/stream.ts';
import { allSequences } from '../../src/colours/sequence.ts';
import { isRound, SLIDES, slideNumber } from '../../src/lesson/lesson.ts';
import { mayPredict } from '../../src/lesson/opinions.ts';
import type { ClassSummary } from '../../src/lesson/schemas.ts';
import { classPoller, type Screen } from '../../src/lesson/ui/polling.ts';
import { at, range } from '../../src/shared/lists.ts';
import type { Poller } from '../../src/shared/ui/poller.ts';
import type { MeteredSite } from './metered-site.ts';

// The plan on /class, with every screen on throughout and the last slide put off to the last minute.

const MINUTE = 60_000;
export const LESSON_MS = 45 * MINUTE;
const SLIDE_MINUTES = [0, 5, 15, 20, 24, 28, 44];
const DEALS_EACH_ROUND = 10;
const ignore = (): void => undefined;

export interface Lesson {
  /** Every page but the board. */
  readonly phones: Poller<ClassSummary>[];
  /** From a deal's reply to the board's having it, and from the teacher's press to a phone's. */
  readonly delays: { readonly results: number[]; readonly stages: number[] };
}

/** Starts a lesson, which runs as the site's timeline does. */
export function startLesson(site: MeteredSite, pupils: number, slides = SLIDES): Lesson {
  const { timeline } = site;
  const lesson: Lesson = { phones: [], delays: { results: [], stages: [] } };
  const randomBelow = seededStream(parseSeed('lesson'), 'pupils');
  let unseen: [version: number, time: number][] = [];
  let movedAt = 0;

  function follow(
    { code, token }: ClassSummary,
    screen: Screen,
    onView: (view: ClassSummary, before: ClassSummary | undefined) => unknown,
  ): Poller<ClassSummary> {
    const poller = classPoller(
      { code, token, screen, onView, onProblem: ignore, onQuiet: ignore },
      site,
    );
    if (screen === 'phone') lesson.phones.push(poller);
    void poller.run();
    return poller;
  }

  async function attend(path: string): Promise<void> {
    await timeline.sleep(randomBelow(4 * MINUTE));
    await site.open('/join');
    let own = await site.ask<ClassSummary>(`${path}/pupils`, {});
    const phone = follow(own, 'phone', (view, before) => {
      own = view;
      if (!before || slideNumber(view) === slideNumber(before)) return;
      lesson.delays.stages.push(timeline.now - movedAt);
      if (isRound(view.stage)) void play();
      if (mayPredict(view)) void opine('/prediction', { prediction: 'BBR' });
    });
    void opine('/vote', { vote: 'fair' });

    async function opine(route: string, opinion: object): Promise<void> {
      await timeline.sleep(10_000 + randomBelow(40_000));
      await phone.send(route, { ...opinion, brief: true });
    }

    async function play(): Promise<void> {
      for (const deal of range(DEALS_EACH_ROUND)) {
        await timeline.sleep(10_000 + randomBelow(40_000));
        const { played, computer } = own.pupil ?? {};
        const user = pick(
          allSequences(3).filter((it) => it !== computer),
          randomBelow,
        );
        const dealt = await phone.send('/games', {
          played,
          user,
          count: deal < 2 ? 1 : 10,
          brief: true,
        });
        if (dealt.ok) unseen.push([dealt.value.version, timeline.now]);
      }
    }
  }

  async function teach(): Promise<void> {
    for (const page of ['/class.html', '/class/board', '/class/controls.html'])
      await site.open(page);
    const made = await site.ask<ClassSummary>('/api/classes', {});
    const path = `/api/classes/${made.code}`;
    const board = follow(made, 'board', (view, before) => {
      const seen = unseen.filter(([version]) => version <= view.version);
      lesson.delays.results.push(...seen.map(([, time]) => timeline.now - time));
      unseen = unseen.filter((it) => !seen.includes(it));
      if (view.pupils !== before?.pupils) void site.ask(`${path}/pupils`);
    });
    follow(made, 'phone', () => site.ask(`${path}/pupils`));
    for (const _ of range(pupils)) void attend(path);
    for (const [index, slide] of [...slides.entries()].slice(1)) {
      await timeline.sleep(at(SLIDE_MINUTES, index) * MINUTE - timeline.now);
      movedAt = timeline.now;
      await board.send('/stage', slide);
    }
  }

  void teach();
  return lesson;
}
