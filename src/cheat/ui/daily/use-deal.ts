import { useEffect, useState } from 'preact/hooks';
import { type ApiResult, fetchJson } from '../../../shared/ui/client.ts';
import { type Action, useAction } from '../../../shared/ui/use-action.ts';
import type { Day } from '../../daily.ts';
import type { DailyDeal } from '../../schemas.ts';
import { askEngine } from '../engine/ask-engine.ts';
import { addDays, dayOf, isDay, now } from './days.ts';

interface DealState extends Pick<Action, 'problem' | 'retry'> {
  readonly deal: DailyDeal | undefined;
}

/** The server's answer spares a first visit the expert's weights, so the menu asks there first. */
export async function fetchDeal(date: string): Promise<ApiResult<DailyDeal>> {
  const answer = await fetchJson<DailyDeal>(`/api/cheat/daily?${new URLSearchParams({ date })}`);
  const isOut = isDay(date) && date <= addDays(dayOf(now()), 1);
  return !answer.ok && answer.problem.canRetry && isOut ? workOutDeal(date) : answer;
}

export function workOutDeal(day: Day): Promise<ApiResult<DailyDeal>> {
  return askEngine((engine) => engine.dailyDeal(day));
}

export function useDeal(
  date: string | undefined,
  find: (date: string) => Promise<ApiResult<DailyDeal>>,
): DealState {
  const { problem, run, retry } = useAction(date);
  const [deals, setDeals] = useState<ReadonlyMap<string, DailyDeal>>(new Map());
  useEffect(() => {
    if (!date) return;
    void run(
      () => find(date),
      (answer) => answer.ok && setDeals((known) => new Map(known).set(date, answer.value)),
    );
  }, [date]);
  return { deal: deals.get(date ?? ''), problem, retry };
}
