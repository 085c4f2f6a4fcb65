import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { SLIDES, slideNumber } from '../../classes/lesson.ts';
import type { ClassSummary } from '../../classes/schemas.ts';
import { plural } from '../../util/words.ts';
import { day, publicLink } from '../site/browser.ts';
import { DELETE } from '../site/client.ts';
import { ProblemNote } from '../site/problem.tsx';
import { QuietNote } from '../site/quiet-note.tsx';
import { ShareLink } from '../site/share-link.tsx';
import { forgetToken, savedToken, saveToken } from '../site/tokens.ts';
import { type Teaching, useRoster, useTeacher } from './use-teacher.ts';
import { NoClass, WithCode } from './with-code.tsx';
import { nameSlide } from './wording.ts';

const NOT_YOURS = {
  message:
    'This browser does not control that class. Open its link from Controls on the device that made it.',
};

/** The teacher's own page, for a phone or a second window. */
export function Controls(): VNode {
  return <WithCode render={(code) => <LiveControls code={code} />} />;
}

/** A link from another device brings the token in its fragment, which leaves the address at once. */
function takeToken(code: string): void {
  const [token] = /^[0-9a-f]{32}/.exec(location.hash.slice(1)) ?? [];
  if (!token) return;
  history.replaceState(null, '', location.pathname + location.search);
  if (!savedToken('teacher', code)) saveToken('teacher', { code, token });
}

function LiveControls({ code }: { readonly code: string }): VNode {
  useState(() => takeToken(code));
  const teaching = useTeacher(code, 'phone');
  const { summary, problem, isQuiet, token, act, show, download } = teaching;
  const isLost = problem?.code === 'no-class' || problem?.code === 'unknown-token';
  if (isLost) forgetToken('teacher', code);
  if (!token || !summary || isLost) return <NoClass problem={token ? problem : NOT_YOURS} />;

  async function remove(): Promise<void> {
    if (!confirm('Delete this class and all its games, for good?')) return;
    if (!(await act('', undefined, DELETE))) return;
    forgetToken('teacher', code);
    location.replace('/class');
  }

  return (
    <div class="narrow stack">
      <h1>
        Class {code} <bdi class="hint">{summary.title}</bdi>
      </h1>
      <QuietNote isQuiet={isQuiet} />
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
              {index + 1}. {nameSlide(slide)}
            </button>
          </li>
        ))}
      </ol>
      <p class="actions">
        <a class="button" href={`/class/board?code=${code}`}>
          Open the board
        </a>
        <button
          type="button"
          onClick={() => (summary.locked ? act('/lock', undefined, DELETE) : act('/lock', {}))}
        >
          {summary.locked ? 'Unlock the class' : 'Lock the class'}
        </button>
        <button type="button" onClick={download}>
          Download the games
        </button>
      </p>
      <OtherDevice link={`${publicLink('/class/controls', { code })}#${token}`} />
      <Pupils summary={summary} act={act} />
      <p class="hint">
        This class expires on {day(summary.expires)}.{' '}
        <button type="button" class="quiet" onClick={remove}>
          Delete it now
        </button>
      </p>
    </div>
  );
}

/** The link is not in the page until it is asked for. */
function OtherDevice({ link }: { readonly link: string }): VNode {
  const [isShown, setShown] = useState(false);
  return (
    <section class="panel stack">
      <p>
        You can run the lesson from your phone. Whoever has its link controls the class, so keep it
        off the projector.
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

function Pupils({ summary, act }: { summary: ClassSummary; act: Teaching['act'] }): VNode {
  const pupils = useRoster(summary.code, summary.version);
  const remove = (number: number, name: string): unknown =>
    confirm(`Remove ${name} and their games?`) && act(`/pupils/${number}`, undefined, DELETE);
  return (
    <section class="stack">
      <h2>{plural(summary.pupils, 'pupil')}</h2>
      <ul class="own-classes">
        {pupils.map(({ number, name, played }) => (
          <li key={number}>
            <span>
              {name} <span class="hint">{plural(played, 'game')}</span>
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
