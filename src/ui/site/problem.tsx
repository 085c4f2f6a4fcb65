import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { BadInput } from '../../util/bad-input.ts';
import { reveal } from './browser.ts';

/** Why something could not be done, in words for the page. */
export interface Fault {
  readonly message: string;
  readonly field?: string | undefined;
  readonly status?: number;
  /** True if the same request may work later. */
  readonly canRetry?: boolean;
}

/** Runs a check in the browser, and gives what it refuses in the form of a server's refusal. */
export function faultIn(check: () => unknown): Fault | undefined {
  try {
    check();
    return undefined;
  } catch (error) {
    if (error instanceof BadInput) return { message: error.message, field: error.field };
    throw error;
  }
}

interface Props {
  readonly fault: Fault | undefined;
  readonly onRetry?: () => void;
}

export function FaultNote({ fault, onRetry }: Props): VNode | null {
  const note = useRef<HTMLDivElement>(null);
  useEffect(() => reveal(note.current), [fault]);
  if (!fault) return null;
  return (
    // In a page that arrives with a fault, `autofocus` scrolls to it without JavaScript.
    <div
      ref={note}
      class="fault"
      role="alert"
      id="fault"
      tabIndex={-1}
      autofocus={typeof window === 'undefined'}
    >
      <p>{fault.message}</p>
      {fault.canRetry && onRetry && (
        <button type="button" onClick={onRetry}>
          Try again
        </button>
      )}
    </div>
  );
}
