import { useEffect, useRef, useState } from 'preact/hooks';
import type { Slide } from '../../classes/lesson.ts';
import type { Roster } from '../../classes/schemas.ts';
import { UTF8_MARK } from '../../util/csv.ts';
import { saveFile } from '../site/browser.ts';
import { fetchJson, type Sending, tokenHeader } from '../site/client.ts';
import { savedToken } from '../site/tokens.ts';
import { useAction } from '../site/use-action.ts';
import type { Screen } from './polling.ts';
import { type LiveClass, useClass } from './use-class.ts';

export interface Teaching extends Pick<LiveClass, 'summary' | 'problem' | 'isQuiet'> {
  /** Absent on a screen that only watches. */
  readonly token: string | undefined;
  /** True if it was done. One thing is done at a time, so a double press moves one slide. */
  act(path: string, body?: object, sending?: Sending): Promise<boolean>;
  show(slide: Slide): void;
  download(): Promise<void>;
}

const NO_CSV = {
  message: 'The games could not be downloaded. Check your connection, and try again.',
};

export function useTeacher(code: string, screen: Screen): Teaching {
  const [token] = useState(() => savedToken('teacher', code)?.token);
  const { summary, problem, isQuiet, send } = useClass(code, token, screen);
  const action = useAction();
  const act: Teaching['act'] = async (...request) =>
    Boolean(token) && action.run(() => send(...request));

  async function download(): Promise<void> {
    const csv = await fetch(`/api/classes/${code}/games.csv`, { headers: tokenHeader(token) })
      .then((response) => (response.ok ? response.text() : undefined))
      .catch(() => undefined);
    action.setProblem(csv ? undefined : NO_CSV);
    if (csv) saveFile(new Blob([UTF8_MARK, csv], { type: 'text/csv' }), `same-deal-${code}.csv`);
  }

  return {
    summary,
    problem: problem ?? action.problem,
    isQuiet,
    token,
    act,
    show: (slide) => void act('/stage', slide),
    download,
  };
}

/** Fetched again whenever `when` changes. */
export function useRoster(code: string, when: number): Roster['pupils'] {
  const [pupils, setPupils] = useState<Roster['pupils']>([]);
  const asked = useRef(0);
  useEffect(() => {
    const turn = ++asked.current;
    void fetchJson<Roster>(`/api/classes/${code}/pupils`, undefined, {
      token: savedToken('teacher', code)?.token,
    }).then((answer) => answer.ok && turn === asked.current && setPupils(answer.value.pupils));
  }, [code, when]);
  return pupils;
}
