import type { AnchorHTMLAttributes, VNode } from 'preact';
import { formatLab, type Lab } from '../../links/lab.ts';

/** The lab's state, and the means to change it. */
export interface Bench {
  readonly lab: Lab;
  readonly onChange: (lab: Lab) => void;
}

interface Props
  extends Bench,
    Pick<AnchorHTMLAttributes, 'class' | 'aria-label' | 'aria-current' | 'children'> {
  readonly to: Partial<Lab>;
}

/** Every control of the lab is a link to its next state, so it works with or without JavaScript. */
export function Go({ lab, onChange, to, ...anchor }: Props): VNode {
  const next = { ...lab, ...to };
  function follow(event: MouseEvent): void {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    onChange(next);
  }
  return <a {...anchor} href={`${formatLab(next)}#race`} rel="nofollow" onClick={follow} />;
}
