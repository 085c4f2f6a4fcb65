import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { hydrateIsland } from '../../shared/ui/island.tsx';
import { savedToken } from '../../shared/ui/tokens.ts';
import { useClicker } from '../../shared/ui/use-clicker.ts';
import { slideAfter, slideNumber } from '../lesson.ts';
import type { ClassSummary } from '../schemas.ts';
import type { LanguageProps } from './languages/provider.tsx';
import { LanguageSwitch } from './languages/switch.tsx';
import { useWords } from './languages/words.ts';
import { SlideView } from './slides.tsx';
import { type TeacherSession, useTeacher } from './use-teacher.ts';
import { Welcome } from './welcome.tsx';
import { NoClass, WithCode } from './with-code.tsx';
import { nameSlide, translateProblem } from './wording.ts';

interface Props {
  readonly summary: ClassSummary;
  readonly teacher: TeacherSession;
}

/** The projector's page. It uses the teacher's token, but must never show it. */
export function Board({ language }: LanguageProps): VNode {
  return <WithCode language={language} render={(code) => <LiveBoard code={code} />} />;
}

function LiveBoard({ code }: { readonly code: string }): VNode {
  const words = useWords();
  const [token] = useState(() => savedToken('teacher', code)?.token);
  const teacher = useTeacher(code, token, 'board');
  const { summary, problem } = teacher;
  if (!summary || problem?.code === 'no-class') return <NoClass problem={problem} />;
  const { stage, locked, invite, pupils } = summary;
  return (
    <div class="board">
      <header>
        <h1>
          <bdi>{summary.title || words.say('game.title')}</bdi>
        </h1>
        {!locked && stage !== 'waiting' && stage !== 'closed' && (
          <p class="join-at notranslate" dir="ltr">
            {new URL(invite).host}/join/<b>{code}</b>
          </p>
        )}
        <p role="status">{words.say('board.pupils', { count: pupils })}</p>
      </header>
      {stage === 'waiting' ? (
        <Welcome summary={summary} teacher={teacher} />
      ) : (
        <SlideView summary={summary} />
      )}
      <Footer summary={summary} teacher={teacher} />
      <p class="banner" role="status">
        {teacher.isQuiet && words.say('page.paused')}
      </p>
    </div>
  );
}

function Footer({ summary, teacher }: Props): VNode {
  const words = useWords();
  const { token, problem } = teacher;
  const isAtAnEnd = summary.stage === 'waiting' || summary.stage === 'closed';
  return (
    <div class="board-foot">
      {problem ? (
        <p class="trouble" role="alert">
          {translateProblem(words, problem).message}
        </p>
      ) : (
        <p>
          <b>{nameSlide(words, summary)}</b> ·{' '}
          {words.say('page.expires', { day: words.day(summary.expires) })}{' '}
          {token && isAtAnEnd && words.say('board.keep')}
        </p>
      )}
      <p class="actions">
        <LanguageSwitch />
        {token && <SlideButtons summary={summary} teacher={teacher} />}
      </p>
    </div>
  );
}

function SlideButtons({ summary, teacher: { isQuiet, show, download } }: Props): VNode {
  const words = useWords();
  // A paused board may be behind the teacher's phone, so the press that wakes it moves nothing.
  const move = useClicker((moves) => isQuiet || show(slideAfter(summary, moves)));
  const { stage, code } = summary;
  return (
    <>
      <a href={`/class/controls?code=${code}`} target="_blank" rel="noopener">
        {words.say('board.controls')}
      </a>
      <button type="button" disabled={slideNumber(summary) === 0} onClick={() => move(-1)}>
        {words.say('board.back')}
      </button>
      {stage === 'closed' ? (
        <button key="last" type="button" class="primary arriving" onClick={download}>
          {words.say('board.download')}
        </button>
      ) : (
        <button type="button" class="primary" onClick={() => move(1)}>
          {words.say(stage === 'you-second' ? 'board.end' : 'board.next')} <kbd>→</kbd>
        </button>
      )}
    </>
  );
}

hydrateIsland('class-board', Board);
