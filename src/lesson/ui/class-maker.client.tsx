import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Scoring } from '../../colours/match-up.ts';
import { SCORING_OPTIONS } from '../../colours/ui/options.ts';
import { fetchJson } from '../../shared/ui/client.ts';
import { useDraft } from '../../shared/ui/drafts.ts';
import { hydrateIsland } from '../../shared/ui/island.tsx';
import { type Problem, ProblemNote } from '../../shared/ui/problem.tsx';
import { Switch } from '../../shared/ui/setting.tsx';
import { TextField } from '../../shared/ui/text-field.tsx';
import {
  randomKey,
  type SavedToken,
  savedToken,
  savedTokens,
  saveToken,
} from '../../shared/ui/tokens.ts';
import { TITLE_LIMIT } from '../lesson.ts';
import type { ClassSummary } from '../schemas.ts';

const USUAL: { title: string; scoring: Scoring } = { title: '', scoring: 'tricks' };

const NO_MEMORY = {
  message:
    'This browser keeps no site data, so it could not control the class. Allow that, or leave private browsing.',
};

export function ClassMaker(): VNode {
  const [{ title, scoring }, change] = useDraft('class-maker', USUAL);
  const [problem, setProblem] = useState<Problem>();
  const [all, setSaved] = useState<readonly SavedToken[]>([]);
  // One key for each visit to the page, so that a double tap or a retry makes one class.
  const key = useRef('');

  useLayoutEffect(() => {
    const arrive = (): void => {
      key.current = randomKey();
      setSaved(savedTokens('teacher'));
    };
    arrive();
    addEventListener('pageshow', arrive);
    return () => removeEventListener('pageshow', arrive);
  }, []);

  async function make(event?: Event): Promise<void> {
    event?.preventDefault();
    const answer = await fetchJson<ClassSummary>('/api/classes', {
      title,
      scoring,
      key: key.current,
    });
    if (!answer.ok) return setProblem(answer.problem);
    const { code, token } = answer.value;
    saveToken('teacher', { code, token, title: answer.value.title });
    if (savedToken('teacher', code)) location.assign(`/class/board?code=${code}`);
    else setProblem(NO_MEMORY);
  }

  return (
    <form class="panel stack scripted" onSubmit={make}>
      <button type="submit" class="primary big">
        Make a class
      </button>
      <ProblemNote problem={problem} onRetry={make} />
      <div class="row top">
        <TextField
          name="title"
          label="Title, if you like"
          hint={`Up to ${TITLE_LIMIT} characters`}
          value={title}
          invalid={problem?.field === 'title'}
          onInput={(it) => change({ title: it })}
        />
        <Switch
          label="Score by"
          name="scoring"
          options={SCORING_OPTIONS}
          value={scoring}
          onChange={(it) => change({ scoring: it })}
        />
      </div>
      {all.length > 0 && (
        <p class="hint">
          A browser can forget your classes, as Safari does after seven days unused. Keep each one’s
          link from its Controls.
        </p>
      )}
      {all.length > 0 && (
        <ul class="own-classes" aria-label="Your classes">
          {all.map(({ code, title }) => (
            <li key={code}>
              <span>
                <b>{code}</b> <bdi>{title}</bdi>
              </span>
              <a href={`/class/board?code=${code}`}>Board</a>
              <a href={`/class/controls?code=${code}`}>Controls</a>
            </li>
          ))}
        </ul>
      )}
    </form>
  );
}

hydrateIsland('class-maker', ClassMaker);
