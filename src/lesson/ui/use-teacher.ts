import { useEffect, useState } from 'preact/hooks';
import { UTF8_MARK } from '../../shared/csv.ts';
import { saveFile } from '../../shared/ui/browser.ts';
import { type FetchOptions, fetchJson, tokenHeader } from '../../shared/ui/client.ts';
import { useAction } from '../../shared/ui/use-action.ts';
import type { Slide } from '../lesson.ts';
import type { Roster } from '../schemas.ts';
import { useWords } from './languages/words.ts';
import type { Screen } from './polling.ts';
import { type LiveClass, useClass } from './use-class.ts';

export interface Teaching extends LiveClass {
  readonly code: string;
  /** Absent on a screen that only watches. */
  readonly token: string | undefined;
  /** True if it was done. One thing is done at a time. */
  act(path: string, body?: object, sending?: FetchOptions): Promise<boolean>;
  show(slide: Slide): void;
  download(): Promise<void>;
}

export function useTeacher(code: string, token: string | undefined, screen: Screen): Teaching {
  const live = useClass(code, token, screen);
  const { poller } = live;
  const action = useAction();
  const words = useWords();
  const act: Teaching['act'] = (...request) => action.run(() => poller.send(...request));

  useEffect(() => {
    if (action.problem?.canRetry) void poller.reached().then(() => action.setProblem(undefined));
  }, [action.problem]);

  async function download(): Promise<void> {
    const csv = await fetch(`/api/classes/${code}/games.csv`, { headers: tokenHeader(token) })
      .then((response) => (response.ok ? response.text() : undefined))
      .catch(() => undefined);
    action.setProblem(csv ? undefined : { message: words.say('board.noDownload') });
    if (csv) saveFile(new Blob([UTF8_MARK, csv], { type: 'text/csv' }), `same-deal-${code}.csv`);
  }

  return {
    ...live,
    problem: live.problem ?? action.problem,
    code,
    token,
    act,
    show: (slide) => void act('/stage', slide),
    download,
  };
}

/** Fetched again whenever `when` changes, and after a failure. */
export function useRoster({ code, token, poller }: Teaching, when: number): Roster['pupils'] {
  const [pupils, setPupils] = useState<Roster['pupils']>([]);
  useEffect(() => {
    let isCurrent = true;
    async function load(): Promise<void> {
      const answer = await fetchJson<Roster>(`/api/classes/${code}/pupils`, undefined, { token });
      if (!answer.ok) await poller.reached();
      if (isCurrent) return answer.ok ? setPupils(answer.value.pupils) : load();
    }
    void load();
    return () => {
      isCurrent = false;
    };
  }, [code, when]);
  return pupils;
}
