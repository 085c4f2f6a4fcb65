import type { AnchorHTMLAttributes, VNode } from 'preact';
import { changeLab, formatLab, type LabState } from '../../links/lab.ts';
import type { Pair } from './wording.tsx';

export interface LabProps {
  readonly lab: LabState;
  readonly onChange: (lab: LabState) => void;
}

export interface RaceProps extends LabProps {
  readonly pair: Pair;
}

interface Props
  extends LabProps,
    Pick<
      AnchorHTMLAttributes,
      'class' | 'aria-label' | 'aria-current' | 'aria-disabled' | 'children'
    > {
  readonly to: Partial<LabState>;
}

/** Every control of the lab is a link to its next state, so it works with or without JavaScript. */
export function LabLink({ lab, onChange, to, ...anchor }: Props): VNode {
  const next = changeLab(lab, to);
  function follow(event: MouseEvent): void {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    onChange(next);
  }
  return <a {...anchor} href={`${formatLab(next)}#race`} rel="nofollow" onClick={follow} />;
}
