import { useEffect, useState } from 'preact/hooks';
import { spreadsheetFile } from '../../shared/csv.ts';
import { saveFile } from '../../shared/ui/browser.ts';
import { type FetchOptions, fetchJson, tokenHeader } from '../../shared/ui/client.ts';
import { useAction } from '../../shared/ui/use-action.ts';
import type { Slide } from '../lesson.ts';
import type { Roster } from '../schemas.ts';
import { useWords } from './languages/words.ts';
import type { ScreenKind } from './polling.ts';
import { type LiveClass, useClass } from './use-class.ts';

export interface TeacherSession extends LiveClass {
  readonly code: string;
  /** This is undefined on a board that cannot control the class. */
  readonly token: string | undefined;
  /** Sends a request unless another is running, and resolves with whether it succeeded. */
  send(path: string, body?: object, options?: FetchOptions): Promise<boolean>;
  show(slide: Slide): void;
  download(): Promise<void>;
}

export function useTeacher(
  code: string,
  token: string | undefined,
  screen: ScreenKind,
): TeacherSession {
  const live = useClass(code, token, screen);
  const { poller } = live;
  const action = useAction();
  const words = useWords();
  const send: TeacherSession['send'] = (...request) => action.run(() => poller.send(...request));

  useEffect(() => {
    if (action.problem?.canRetry) void poller.reached().then(() => action.setProblem(undefined));
  }, [action.problem]);

  async function download(): Promise<void> {
    const csv = await fetch(`/api/classes/${code}/games.csv`, { headers: tokenHeader(token) })
      .then((response) => (response.ok ? response.text() : undefined))
      .catch(() => undefined);
    action.setProblem(csv ? undefined : { message: words.say('board.noDownload') });
    if (csv) saveFile(spreadsheetFile(csv), `same-deal-${code}.csv`);
  }

  return {
    ...live,
    problem: live.problem ?? action.problem,
    code,
    token,
    send,
    show: (slide) => void send('/stage', slide),
    download,
  };
}

/** Fetches the list of pupils, and again whenever the class changes or a request fails. */
export function useRoster({ code, token, poller, summary }: TeacherSession): Roster['pupils'] {
  const [pupils, setPupils] = useState<Roster['pupils']>([]);
  useEffect(() => {
    let isCurrent = true;
    async function load(): Promise<void> {
      const result = await fetchJson<Roster>(`/api/classes/${code}/pupils`, undefined, { token });
      if (!result.ok) await poller.reached();
      if (isCurrent) return result.ok ? setPupils(result.value.pupils) : load();
    }
    void load();
    return () => {
      isCurrent = false;
    };
  }, [code, summary?.version]);
  return pupils;
}
