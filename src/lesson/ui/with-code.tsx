import type { VNode } from 'preact';
import { tryParse } from '../../shared/bad-input.ts';
import { parseCode } from '../../shared/codes.ts';
import { pageQuery, useHydrated } from '../../shared/ui/browser.ts';
import { type Problem, ProblemNote } from '../../shared/ui/problem.tsx';
import { type LanguageProps, LanguageProvider } from './languages/provider.tsx';
import { useWords } from './languages/words.ts';
import { translateProblem } from './wording.ts';

/** Renders a teacher's page for the class code in the address, which only the browser can read. */
export function WithCode({
  language,
  render,
}: LanguageProps & { readonly render: (code: string) => VNode }): VNode {
  const hydrated = useHydrated();
  const code = hydrated ? codeInAddress() : undefined;
  return (
    <LanguageProvider language={language}>
      {code ? render(code) : <NoClass isCodeMissing={hydrated} />}
    </LanguageProvider>
  );
}

function codeInAddress(): string | undefined {
  return tryParse(() => parseCode(pageQuery().get('code') ?? '', 'class'));
}

export function NoClass({
  isCodeMissing,
  problem: given,
}: {
  readonly isCodeMissing?: boolean;
  readonly problem?: Problem | undefined;
}): VNode {
  const words = useWords();
  const problem: Problem | undefined = isCodeMissing
    ? { message: words.say('board.noCode') }
    : given && translateProblem(words, given);
  return (
    <div class="narrow stack">
      <h1>{words.say(problem && !problem.canRetry ? 'board.none' : 'board.finding')}</h1>
      <noscript>
        <p class="problem">{words.say('page.needsScript')}</p>
      </noscript>
      <ProblemNote problem={problem} />
      {problem && (
        <p>
          <a href="/class">{words.say('board.make')}</a>
        </p>
      )}
    </div>
  );
}
