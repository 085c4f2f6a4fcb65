import type { ComponentChildren, VNode } from 'preact';

interface Props {
  readonly turn: number;
  readonly isCurrent?: boolean;
  readonly children: ComponentChildren;
}

/** Shows a turn on the felt, which is at the top of the page. */
export function TurnLink({ turn, isCurrent, children }: Props): VNode {
  // Scrolling waits for the jump, so that Back returns to where the link was.
  const showFelt = (): unknown => requestAnimationFrame(() => scrollTo(0, 0));
  return (
    <a href={`#turn=${turn}`} aria-current={isCurrent} onClick={showFelt}>
      {children}
    </a>
  );
}
