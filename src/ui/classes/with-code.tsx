import type { VNode } from 'preact';
import { unlessBad } from '../../util/bad-input.ts';
import { parseCode } from '../../util/codes.ts';
import { pageQuery, useHydrated } from '../site/browser.ts';
import { type Problem, ProblemNote } from '../site/problem.tsx';

/** A teacher's page, once the address has been read. */
export function WithCode({ render }: { readonly render: (code: string) => VNode }): VNode {
  const hydrated = useHydrated();
  const code = hydrated ? codeInAddress() : undefined;
  if (code) return render(code);
  return <NoClass problem={hydrated ? { message: 'This link names no class.' } : undefined} />;
}

function codeInAddress(): string | undefined {
  return unlessBad(() => parseCode(pageQuery().get('code') ?? '', 'class'));
}

export function NoClass({ problem }: { readonly problem: Problem | undefined }): VNode {
  return (
    <div class="narrow stack">
      <h1>{problem && !problem.canRetry ? 'No class here' : 'Finding the class…'}</h1>
      <noscript>
        <p class="problem">A class needs JavaScript.</p>
      </noscript>
      <ProblemNote problem={problem} />
      {problem && (
        <p>
          <a href="/class">Make a class, or open one of yours</a>
        </p>
      )}
    </div>
  );
}
