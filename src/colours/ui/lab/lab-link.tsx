import type { AnchorHTMLAttributes, VNode } from 'preact';
import { formatLab, type LabState } from '../../links/lab.ts';

export interface LabProps {
  readonly lab: LabState;
  readonly onChange: (lab: LabState) => void;
}

interface Props
  extends LabProps,
    Pick<AnchorHTMLAttributes, 'class' | 'aria-label' | 'aria-current' | 'children'> {
  readonly to: Partial<LabState>;
}

/** Every control of the lab is a link to its next state, so it works with or without JavaScript. */
export function LabLink({ lab, onChange, to, ...anchor }: Props): VNode {
  const next = { ...lab, ...to };
  function follow(event: MouseEvent): void {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    onChange(next);
  }
  return <a {...anchor} href={`${formatLab(next)}#race`} rel="nofollow" onClick={follow} />;
}
