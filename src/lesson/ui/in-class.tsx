import type { VNode } from 'preact';
import type { Problem } from '../../shared/ui/problem.tsx';
import { isRound } from '../lesson.ts';
import { InterludeScreen } from './interlude-screen.tsx';
import { LanguageSwitch } from './languages/switch.tsx';
import { type LessonWords, useWords } from './languages/words.ts';
import { PredictionForm } from './opinions.tsx';
import { RoundScreen } from './round-screen.tsx';
import { type Membership, type PupilProps, usePupil } from './use-pupil.ts';
import { translateProblem } from './wording.ts';

// Until the reveal, nothing here may say or link to why the game is unfair.

export function InClass({
  membership,
  onLeave,
}: {
  membership: Membership;
  onLeave: () => void;
}): VNode {
  const words = useWords();
  const { summary, problem, refusal, isQuiet, send } = usePupil(membership);
  if (problem && !problem.canRetry) {
    return (
      <div class="pupil stack">
        <h1>{words.say(problem.code === 'unknown-token' ? 'pupil.removed' : 'pupil.gone')}</h1>
        <button type="button" class="primary big" onClick={onLeave}>
          {words.say('pupil.joinAnother')}
        </button>
      </div>
    );
  }
  const pupil = summary?.pupil;
  return (
    <div class="pupil stack">
      <header class="row spread">
        <h1>
          {pupil ? (
            <span lang="en" class="notranslate">
              {pupil.name}
            </span>
          ) : (
            words.say('pupil.joining')
          )}
        </h1>
        <LanguageSwitch />
      </header>
      <p class="banner" role="status">
        {isQuiet ? words.say('page.paused') : describeProblem(words, problem ?? refusal)}
      </p>
      {summary && pupil && <PupilScreen summary={summary} pupil={pupil} send={send} />}
    </div>
  );
}

/** A problem that can be retried shows as "Reconnecting", unless the site wants a password. */
function describeProblem(words: LessonWords, problem: Problem | undefined): string | undefined {
  if (problem?.canRetry && problem.status !== 401) return words.say('pupil.reconnecting');
  return problem && translateProblem(words, problem).message;
}

function PupilScreen(props: PupilProps): VNode {
  const { summary, pupil } = props;
  if (isRound(summary.stage))
    return <RoundScreen key={summary.stage} round={summary.stage} {...props} />;
  return pupil.mayPredict ? <PredictionForm {...props} /> : <InterludeScreen {...props} />;
}
