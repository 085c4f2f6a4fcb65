import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { BadInput } from '../bad-input.ts';
import { reveal } from './browser.ts';

/** Why something could not be done, in words for the page. */
export interface Problem {
  readonly message: string;
  readonly field?: string | undefined;
  readonly status?: number;
  /** The API's error code, if the server refused. */
  readonly code?: string;
  /** True if the same request may work later. */
  readonly canRetry?: boolean;
}

/** Runs a check in the browser, and gives what it refuses in the form of a server's refusal. */
export function problemIn(check: () => unknown): Problem | undefined {
  try {
    check();
    return undefined;
  } catch (error) {
    if (error instanceof BadInput) return { message: error.message, field: error.field };
    throw error;
  }
}

interface Props {
  readonly problem: Problem | undefined;
  readonly onRetry?: () => void;
  /** For a failure of something that the reader did not ask for, which must not scroll the page. */
  readonly isAside?: boolean;
}

export function ProblemNote({ problem, onRetry, isAside }: Props): VNode | null {
  const note = useRef<HTMLDivElement>(null);
  useEffect(() => reveal(isAside ? null : note.current), [problem]);
  if (!problem) return null;
  return (
    // In a page that arrives with a fault, `autofocus` scrolls to it without JavaScript.
    <div
      ref={note}
      class="problem"
      role="alert"
      id="problem"
      tabIndex={-1}
      autofocus={typeof window === 'undefined'}
    >
      <p>{problem.message}</p>
      {problem.canRetry && onRetry && (
        <button type="button" onClick={onRetry}>
          Try again
        </button>
      )}
    </div>
  );
}
