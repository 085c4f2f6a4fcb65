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
import { randomKey, savedToken, saveToken } from '../../shared/ui/tokens.ts';
import { useDatabase } from '../../shared/ui/use-database.ts';
import { TITLE_LIMIT } from '../lesson.ts';
import type { ClassSummary } from '../schemas.ts';
import { useSavedClasses } from './use-saved-classes.ts';

const DEFAULTS: { title: string; scoring: Scoring } = { title: '', scoring: 'tricks' };

const NO_STORAGE = {
  message:
    'This browser keeps no site data, so it could not control the class. Allow that, or leave private browsing.',
};

export function ClassMaker(): VNode {
  return useDatabase() === 'absent' ? <NoClasses /> : <ClassForm />;
}

function NoClasses(): VNode {
  return (
    <div class="panel stack" role="status">
      <h2>No classes here</h2>
      <p>A class needs a database, and this site has none. Whoever runs it can add one.</p>
      <p>The worksheets and the second lesson work without one.</p>
    </div>
  );
}

function ClassForm(): VNode {
  const [{ title, scoring }, change] = useDraft('class-maker', DEFAULTS);
  const [problem, setProblem] = useState<Problem>();
  const saved = useSavedClasses('teacher');
  // Each visit to the page has one key, so that a double tap or a retry makes only one class.
  const key = useRef('');

  useLayoutEffect(() => {
    const onPageShow = (): void => {
      key.current = randomKey();
    };
    onPageShow();
    addEventListener('pageshow', onPageShow);
    return () => removeEventListener('pageshow', onPageShow);
  }, []);

  async function onSubmit(event?: Event): Promise<void> {
    event?.preventDefault();
    const result = await fetchJson<ClassSummary>('/api/classes', {
      title,
      scoring,
      key: key.current,
    });
    if (!result.ok) return setProblem(result.problem);
    const { code, token } = result.value;
    saveToken('teacher', { code, token, title: result.value.title });
    if (savedToken('teacher', code)) location.assign(`/class/board?code=${code}`);
    else setProblem(NO_STORAGE);
  }

  return (
    <form class="panel stack scripted" onSubmit={onSubmit}>
      <button type="submit" class="primary big">
        Make a class
      </button>
      <ProblemNote problem={problem} onRetry={onSubmit} />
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
      {saved.length > 0 && (
        <p class="hint">
          A browser can forget your classes, as Safari does after seven days unused. Keep each one’s
          link from its Controls.
        </p>
      )}
      {saved.length > 0 && (
        <ul class="own-classes" aria-label="Your classes">
          {saved.map(({ code, title }) => (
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
