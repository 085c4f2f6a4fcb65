import type { VNode } from 'preact';
import type { Fault } from './fault.ts';

interface Props {
  readonly fault: Fault | undefined;
  readonly onRetry?: () => void;
}

export function FaultNote({ fault, onRetry }: Props): VNode | null {
  if (!fault) return null;
  return (
    <div class="fault" role="alert" id="fault">
      <p>{fault.message}</p>
      {fault.canRetry && onRetry && (
        <button type="button" onClick={onRetry}>
          Try again
        </button>
      )}
    </div>
  );
}
