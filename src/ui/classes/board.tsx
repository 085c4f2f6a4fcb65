import type { VNode } from 'preact';
import { SLIDES, slideAfter, slideNumber } from '../../classes/lesson.ts';
import type { ClassSummary } from '../../classes/schemas.ts';
import { plural } from '../../util/words.ts';
import { day, useShortcuts } from '../site/browser.ts';
import { QuietNote } from '../site/quiet-note.tsx';
import { SlideView } from './slides.tsx';
import { type Teaching, useTeacher } from './use-teacher.ts';
import { NoClass, WithCode } from './with-code.tsx';
import { nameSlide } from './wording.ts';

/** The projector's page. The teacher's token moves it, and is never on it. */
export function Board(): VNode {
  return <WithCode render={(code) => <LiveBoard code={code} />} />;
}

function LiveBoard({ code }: { readonly code: string }): VNode {
  const teaching = useTeacher(code, 'board');
  const { summary, problem } = teaching;
  if (!summary || problem?.code === 'no-class') return <NoClass problem={problem} />;
  return (
    <div class="board">
      <header>
        <h1>
          <bdi>{summary.title || 'The colour game'}</bdi>
        </h1>
        <p>
          {summary.stage !== 'waiting' && summary.stage !== 'closed' && (
            <>
              {new URL(summary.invite).host}/join <b>{code}</b> ·{' '}
            </>
          )}
          <span role="status">{plural(summary.pupils, 'pupil')}</span>
        </p>
      </header>
      <SlideView summary={summary} />
      <Footer summary={summary} teaching={teaching} />
      <QuietNote isQuiet={teaching.isQuiet} />
    </div>
  );
}

function Footer({ summary, teaching }: { summary: ClassSummary; teaching: Teaching }): VNode {
  const { token, problem, show, download } = teaching;
  const move =
    (moves: number) =>
    (event: Event & { repeat?: boolean }): void => {
      if (!event.repeat) show(slideAfter(summary, moves));
    };
  // Page Down and Page Up are what a presenter's clicker sends.
  useShortcuts(
    token ? { arrowright: move(1), pagedown: move(1), arrowleft: move(-1), pageup: move(-1) } : {},
  );
  const isLast = slideNumber(summary) === SLIDES.length - 1;
  return (
    <div class="board-foot">
      {problem ? (
        <p class="trouble" role="alert">
          {problem.message}
        </p>
      ) : (
        <p>
          {nameSlide(summary)} · This class expires on {day(summary.expires)}.
        </p>
      )}
      {token && (
        <p class="actions">
          <a href={`/class/controls?code=${summary.code}`} target="_blank" rel="noopener">
            Controls
          </a>
          <button type="button" disabled={slideNumber(summary) === 0} onClick={move(-1)}>
            Back
          </button>
          <button type="button" class="primary" onClick={isLast ? download : move(1)}>
            {isLast ? (
              'Download the games'
            ) : (
              <>
                Next <span aria-hidden="true">→</span>
              </>
            )}
          </button>
        </p>
      )}
    </div>
  );
}
