import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { formatDate, publicLink } from '../../shared/ui/browser.ts';
import { DELETE } from '../../shared/ui/client.ts';
import { hydrateIsland } from '../../shared/ui/island.tsx';
import { ProblemNote } from '../../shared/ui/problem.tsx';
import { ShareLink } from '../../shared/ui/share-link.tsx';
import { forgetToken, savedToken, saveToken } from '../../shared/ui/tokens.ts';
import { useSinglePress } from '../../shared/ui/use-clicker.ts';
import { useListeners } from '../../shared/ui/use-listeners.ts';
import { plural } from '../../shared/words.ts';
import { SLIDES, slideNumber } from '../lesson.ts';
import type { ClassSummary } from '../schemas.ts';
import type { LanguageProps } from './languages/provider.tsx';
import { useWords } from './languages/words.ts';
import { type TeacherSession, useRoster, useTeacher } from './use-teacher.ts';
import { NoClass, WithCode } from './with-code.tsx';
import { nameSlide } from './wording.ts';

const NOT_YOURS = {
  message:
    'This browser does not control that class. Open its link from Controls on the device that made it.',
};

/** The teacher's own page, for a phone or a second window. */
export function Controls({ language }: LanguageProps): VNode {
  return <WithCode language={language} render={(code) => <WithToken code={code} />} />;
}

/** Saves a token that a link brought in its fragment, and removes it from the address. */
function takeToken(code: string): string | undefined {
  const [linked] = /^[0-9a-f]{32}/.exec(location.hash.slice(1)) ?? [];
  if (linked) history.replaceState(null, '', location.pathname + location.search);
  if (linked && !savedToken('teacher', code)) saveToken('teacher', { code, token: linked });
  return savedToken('teacher', code)?.token ?? linked;
}

function WithToken({ code }: { readonly code: string }): VNode {
  const [token, setToken] = useState(() => takeToken(code));
  // In a tab that is on this page already, the link changes only the fragment.
  useListeners({ hashchange: () => setToken(takeToken(code) ?? token) });
  return token ? (
    <LiveControls key={token} code={code} token={token} />
  ) : (
    <NoClass problem={NOT_YOURS} />
  );
}

function LiveControls({ code, token }: { readonly code: string; readonly token: string }): VNode {
  const words = useWords();
  const isSingle = useSinglePress();
  const teacher = useTeacher(code, token, 'phone');
  const { summary, problem, isQuiet, send, show, download } = teacher;
  const isLost = problem?.code === 'no-class' || problem?.code === 'unknown-token';
  if (isLost) forgetToken('teacher', code);
  if (!summary || isLost) return <NoClass problem={problem} />;

  function setLocked(locked: boolean): void {
    if (isSingle('lock')) void (locked ? send('/lock', {}) : send('/lock', undefined, DELETE));
  }

  async function remove(): Promise<void> {
    if (!confirm('Delete this class and all its games, for good?')) return;
    if (!(await send('', undefined, DELETE))) return;
    forgetToken('teacher', code);
    location.replace('/class');
  }

  return (
    <div class="narrow stack">
      <h1>
        Class {code} <bdi class="hint">{summary.title}</bdi>
      </h1>
      <p class="banner" role="status">
        {isQuiet && words.say('page.paused')}
      </p>
      <ProblemNote problem={problem} />
      <ol class="slide-list" aria-label="Stages">
        {SLIDES.map((slide, index) => (
          <li key={index}>
            <button
              type="button"
              class={index === slideNumber(summary) ? 'primary' : undefined}
              aria-current={index === slideNumber(summary)}
              onClick={() => show(slide)}
            >
              {index + 1}. {nameSlide(words, slide)}
              {slide.stage === 'closed' && ', which ends the class'}
            </button>
          </li>
        ))}
      </ol>
      <p class="actions">
        <a class="button" href={`/class/board?code=${code}`}>
          Open the board
        </a>
        <button type="button" onClick={() => setLocked(!summary.locked)}>
          {summary.locked ? 'Unlock the class' : 'Lock the class'}
        </button>
        <button type="button" onClick={download}>
          Download the games
        </button>
      </p>
      <ControlsLink link={`${publicLink('/class/controls', { code })}#${token}`} />
      <Pupils summary={summary} teacher={teacher} />
      <p class="hint">
        This class expires on {formatDate(summary.expires)}.{' '}
        <button type="button" class="quiet" onClick={remove}>
          Delete it now
        </button>
      </p>
    </div>
  );
}

/** The link holds the teacher's token, so it is not rendered until the teacher asks for it. */
function ControlsLink({ link }: { readonly link: string }): VNode {
  const [isShown, setShown] = useState(false);
  return (
    <section class="panel stack">
      <p>
        <b>Keep the link to these controls</b>, such as in an email to yourself. A browser can
        forget that the class is yours, as Safari does after seven days unused.
      </p>
      <p>
        The link works on your phone too. Whoever has it controls the class, so keep it off the
        projector.
      </p>
      <p>
        <button type="button" aria-expanded={isShown} onClick={() => setShown(!isShown)}>
          {isShown ? 'Hide the link' : 'Show the link'}
        </button>
      </p>
      {isShown && <ShareLink label="Link to these controls" url={link} />}
    </section>
  );
}

function Pupils({ summary, teacher }: { summary: ClassSummary; teacher: TeacherSession }): VNode {
  const pupils = useRoster(teacher);
  const remove = (number: number, name: string): unknown =>
    confirm(`Remove ${name} and their games?`) &&
    teacher.send(`/pupils/${number}`, undefined, DELETE);
  return (
    <section class="stack">
      <h2>{plural(summary.pupils, 'pupil')}</h2>
      <ul class="own-classes">
        {pupils.map(({ number, name, played }) => (
          <li key={number}>
            <span>
              <span class="notranslate">{name}</span>{' '}
              <span class="hint">{plural(played, 'game')}</span>
            </span>
            <button
              type="button"
              class="quiet"
              aria-label={`Remove ${name}`}
              onClick={() => remove(number, name)}
            >
              Remove
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}

hydrateIsland('class-controls', Controls);
