import type { VNode } from 'preact';
import { unlessBad } from '../../util/bad-input.ts';
import { parseCode } from '../../util/codes.ts';
import { pageQuery, useHydrated } from '../site/browser.ts';
import { type Fault, FaultNote } from '../site/problem.tsx';

/** A teacher's page, once the address has been read. */
export function WithCode({ render }: { readonly render: (code: string) => VNode }): VNode {
  const hydrated = useHydrated();
  const code = hydrated ? codeInAddress() : undefined;
  if (code) return render(code);
  return <NoClass fault={hydrated ? { message: 'This link names no class.' } : undefined} />;
}

function codeInAddress(): string | undefined {
  return unlessBad(() => parseCode(pageQuery().get('code') ?? '', 'class'));
}

export function NoClass({ fault }: { readonly fault: Fault | undefined }): VNode {
  return (
    <div class="narrow stack">
      <h1>{fault && !fault.canRetry ? 'No class here' : 'Finding the class…'}</h1>
      <noscript>
        <p class="fault">A class needs JavaScript.</p>
      </noscript>
      <FaultNote fault={fault} />
      {fault && (
        <p>
          <a href="/class">Make a class, or open one of yours</a>
        </p>
      )}
    </div>
  );
}
