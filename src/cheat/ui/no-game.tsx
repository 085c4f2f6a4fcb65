import type { VNode } from 'preact';

export function NoGame({ note }: { readonly note: VNode }): VNode {
  return (
    <div class="narrow stack no-game">
      {note}
      <p>
        <a class="button primary" href="/cheat">
          Go to the Cheat menu
        </a>
      </p>
    </div>
  );
}
