import { useEffect, useState } from 'preact/hooks';
import { fetchJson } from '../../../shared/ui/client.ts';
import { type Action, useAction } from '../../../shared/ui/use-action.ts';
import type { DailyDeal } from '../../schemas.ts';

interface DealState extends Pick<Action, 'problem' | 'retry'> {
  readonly deal: DailyDeal | undefined;
}

export function useDeal(date: string | undefined): DealState {
  const { problem, run, retry } = useAction(date);
  const [deals, setDeals] = useState<ReadonlyMap<string, DailyDeal>>(new Map());
  useEffect(() => {
    if (!date) return;
    void run(
      () => fetchJson<DailyDeal>(`/api/cheat/daily?${new URLSearchParams({ date })}`),
      (answer) => answer.ok && setDeals((known) => new Map(known).set(date, answer.value)),
    );
  }, [date]);
  return { deal: deals.get(date ?? ''), problem, retry };
}
