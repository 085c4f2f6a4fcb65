import type { Figure } from '../measure.ts';
import { playEvening } from './evening.ts';
import { LESSON_MS, teachLesson } from './lesson.ts';
import { type MeteredSite, meteredSite } from './metered-site.ts';
import { playRankedGames } from './solo.ts';

const NIGHT_MS = 12 * 3_600_000;

/** Each is a little above what docs/costs.md reports, so that a dearer page fails the benchmark. */
type Limits = readonly [requests: number, megabytes: number, minutesAwake: number];

/** Reports what the site has used since the last report. */
function report(name: string, { usage }: MeteredSite, limits: Limits): Figure[] {
  const figures = [
    { value: usage.requests, unit: 'requests', baseline: limits[0] },
    { value: usage.bytes / 1e6, unit: 'MB', baseline: limits[1] },
    { value: usage.awakeMs / 60_000, unit: 'minutes awake', baseline: limits[2] },
  ];
  Object.assign(usage, { requests: 0, bytes: 0, awakeMs: 0 });
  return figures.map((figure) => ({ ...figure, name, baselineName: 'the limit', atMost: 1 }));
}

async function runToEnd(
  site: MeteredSite,
  play: (site: MeteredSite) => Promise<void>,
): Promise<void> {
  let isOver = false;
  void play(site).then(() => {
    isOver = true;
  });
  while (!isOver) await site.timeline.runFor(1000);
}

export async function* costs(): AsyncGenerator<Figure> {
  await using school = await meteredSite();
  void teachLesson(school);
  await school.timeline.runFor(LESSON_MS);
  yield* report('A lesson of 30', school, [22_000, 13, 55]);
  await school.timeline.runFor(NIGHT_MS);
  yield* report('Its pages, left open overnight', school, [2000, 0.7, 5]);

  await using home = await meteredSite();
  await runToEnd(home, playEvening);
  yield* report('An evening of Cheat for four', home, [28_000, 18, 145]);
  await home.timeline.runFor(NIGHT_MS);
  yield* report('Its pages, left open overnight', home, [700, 0.4, 12]);

  await using solo = await meteredSite();
  await runToEnd(solo, playRankedGames);
  yield* report('Ten ranked solo games', solo, [860, 1.1, 100]);
}
