import type { VNode } from 'preact';

export const RECORD_PATH = '/cheat/record';

export function TakeRecord(): VNode {
  return (
    <p>
      <a href={RECORD_PATH}>Take my record with me</a>{' '}
      <span class="hint">or bring one from another browser</span>
    </p>
  );
}
