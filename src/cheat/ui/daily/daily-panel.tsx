import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { range } from '../../../shared/lists.ts';
import { pageQuery } from '../../../shared/ui/browser.ts';
import { ProblemNote } from '../../../shared/ui/problem.tsx';
import { useStored } from '../../../shared/ui/use-stored.ts';
import { type Day, dailyTerms } from '../../daily.ts';
import type { Par } from '../../schemas.ts';
import { soloLink } from '../solo/links.ts';
import { useStart } from '../solo/start.tsx';
import { DayShare } from './day-share.tsx';
import { addDays, dayOf, nameDay, now } from './days.ts';
import { streakAt } from './streak.ts';
import { type FirstTry, firstTries } from './tries.ts';
import { fetchDeal, useDeal } from './use-deal.ts';
import { compareWithPar, describePar, describeResult, nameDeal, nameStreak } from './words.ts';

const DAYS_LISTED = 7;

/** Offers today's deal, or that of the day in the page's link. */
export function DailyPanel(): VNode {
  const today = useToday();
  const tries = useStored(firstTries) ?? [];
  const linked = today ? pageQuery().get('daily') : undefined;
  const { deal, problem, retry } = useDeal(linked || today, fetchDeal);
  // Today's deal can be played without its par, unless the server rejects this device's date.
  const day = deal?.date ?? (linked || problem?.status === 400 ? undefined : today);
  const streak = streakAt(tries, now());
  return (
    <section class="panel stack scripted daily">
      <div class="row spread">
        <h2>{headingOf(day, today, linked)}</h2>
        {streak > 0 && <b class="badge">{nameStreak(streak)}</b>}
      </div>
      <DealOffer day={day} first={tries.find((it) => it.day === day)} par={deal?.par} />
      <ProblemNote problem={problem} onRetry={retry} isAside />
      {linked && day !== today && <a href="/cheat">Go to today’s deal</a>}
      <details>
        <summary>Earlier days</summary>
        {today && <EarlierDays today={today} tries={tries} />}
      </details>
    </section>
  );
}

function headingOf(day: Day | undefined, today: Day | undefined, linked: unknown): string {
  if (!linked || day === today) return 'Today’s deal';
  return day ? nameDeal(day) : 'A day’s deal';
}

/** Checks every second, since a timer set for midnight would miss a sleep or a change of zone. */
function useToday(): Day | undefined {
  const [today, setToday] = useState<Day>();
  useLayoutEffect(() => {
    const look = (): void => setToday(dayOf(now()));
    const timer = setInterval(look, 1000);
    look();
    return () => clearInterval(timer);
  }, []);
  return today;
}

interface DealOfferProps {
  readonly day: Day | undefined;
  readonly first: FirstTry | undefined;
  readonly par: Par | undefined;
}

function DealOffer({ day, first, par }: DealOfferProps): VNode {
  const { rules, ...terms } = dailyTerms(day ?? '');
  const { start } = useStart({ ...terms, ...rules });
  const result = first?.result;
  const lines = result
    ? [`${describeResult(result)}.`, par && `${compareWithPar(result, par)}.`]
    : ['Everybody gets the same cards.', par && describePar(par)];
  return (
    <>
      <div class="offer">
        <p>{lines.join(' ')}</p>
        {first && !result ? (
          <a class="button primary" href={soloLink(first.id)}>
            Carry on
          </a>
        ) : (
          <button
            type="button"
            class={result ? undefined : 'primary'}
            disabled={!day}
            onClick={start}
          >
            {result ? 'Play it again' : 'Play it'}
          </button>
        )}
      </div>
      {result && (
        <details>
          <summary>Share your result</summary>
          <DayShare label="Your first try" day={first.day} result={result} par={par} />
        </details>
      )}
    </>
  );
}

function EarlierDays({ today, tries }: { today: Day; tries: readonly FirstTry[] }): VNode {
  function stateOf(day: Day): string {
    const first = tries.find((it) => it.day === day);
    if (!first) return 'Not played';
    return first.result ? describeResult(first.result) : 'In play';
  }
  return (
    <div class="stack">
      <p class="hint">
        Your streak is kept in this browser. A deal adds to it, won or lost, if you begin it on its
        day and finish by the end of the next.
      </p>
      <ul class="days">
        {range(DAYS_LISTED)
          .map((back) => addDays(today, -1 - back))
          .map((day) => (
            <li key={day}>
              <a href={`/cheat?daily=${day}`}>{nameDay(day)}</a>{' '}
              <span class="hint">{stateOf(day)}</span>
            </li>
          ))}
      </ul>
      <form class="actions" action="/cheat">
        <input type="date" name="daily" aria-label="Another day" max={today} required />
        <button type="submit">Go to that day</button>
      </form>
    </div>
  );
}
