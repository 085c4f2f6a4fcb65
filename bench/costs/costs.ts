import { config as sweep } from '../../netlify/functions/sweep.ts';
import { SLIDES } from '../../src/lesson/lesson.ts';
import type { Figure } from '../measure.ts';
import { creditsFor, describe, noUsage, SLEEPS_AFTER_MS } from './bill.ts';
import { playEvening } from './evening.ts';
import { LESSON_MS, startLesson } from './lesson.ts';
import { type MeteredSite, meteredSite } from './metered-site.ts';

const CLASS_SIZE = 30;
const OVERNIGHT_MS = 12 * 3_600_000;
const MOST_SWEEPS_A_MONTH: Readonly<Record<string, number>> = { '@daily': 31, '@weekly': 5 };

function credits(name: string, value: number, limit: number): Figure {
  return { name, value, unit: 'credits', baselineName: 'the limit', baseline: limit, atMost: 1 };
}

function slowest(name: string, delays: readonly number[], limit: number): Figure {
  return { ...credits(name, Math.max(...delays), limit), unit: 'ms' };
}

async function overnight({ timeline, usage }: MeteredSite): Promise<number> {
  const before = creditsFor(usage);
  await timeline.runUntil(timeline.now + OVERNIGHT_MS);
  return creditsFor(usage) - before;
}

async function* lesson(): AsyncGenerator<Figure> {
  await using site = await meteredSite();
  const { delays } = startLesson(site, CLASS_SIZE);
  await site.timeline.runUntil(LESSON_MS);
  yield credits(`A lesson of 30: ${describe(site.usage)}`, creditsFor(site.usage), 16);
  yield slowest('Its slowest result to reach the board', delays.results, 2000);
  yield slowest('Its slowest change of stage to reach a phone', delays.stages, 5000);
  yield credits('All its pages, left open overnight', await overnight(site), 2);
}

async function* abandonedBoard(): AsyncGenerator<Figure> {
  await using site = await meteredSite();
  const { phones } = startLesson(site, 0, SLIDES.slice(0, 2));
  // Just after its one change of slide, which is the dearest moment to walk away.
  await site.timeline.runUntil(301_000);
  for (const phone of phones) phone.end();
  yield credits('A board left open in mid-lesson', await overnight(site), 2);
}

async function* evening(): AsyncGenerator<Figure> {
  await using site = await meteredSite();
  let isOver = false;
  void playEvening(site).then(() => {
    isOver = true;
  });
  while (!isOver) await site.timeline.runUntil(site.timeline.now + 1000);
  const name = `An evening of Cheat for four: ${describe(site.usage)}`;
  yield { ...credits(name, creditsFor(site.usage), 300), baselineName: 'the free plan' };
  yield credits('All its pages, left open overnight', await overnight(site), 2);
}

export async function* costs(): AsyncGenerator<Figure> {
  yield* lesson();
  yield* abandonedBoard();
  yield* evening();
  const sweeps = MOST_SWEEPS_A_MONTH[sweep.schedule ?? ''] ?? Number.NaN;
  const unused = { ...noUsage(), requests: sweeps, awakeMs: sweeps * SLEEPS_AFTER_MS };
  yield credits('A month of an unused site', creditsFor(unused), 5);
}
