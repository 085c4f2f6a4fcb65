import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { PlayerIdentity } from '../avatars.ts';
import { Portrait } from '../face.tsx';
import { IconButton } from '../felt/top-bar.tsx';
import { Announcer } from './announcer.tsx';
import { Confetti } from './confetti.tsx';

interface Props {
  readonly title: string;
  /** An ending has a portrait of the winner above its title. */
  readonly portrait?: PlayerIdentity;
  readonly hasWon?: boolean;
  readonly onClose: () => void;
  readonly children: ComponentChildren;
}

/** A dialog over the felt, open for as long as it is rendered. */
export function Sheet({ title, portrait, hasWon, onClose, children }: Props): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    dialog.current?.showModal();
    dialog.current?.querySelector('h2')?.focus();
  }, []);
  return (
    <dialog
      ref={dialog}
      class="sheet"
      data-kind={portrait && 'ending'}
      aria-labelledby="sheet-title"
      onClose={onClose}
    >
      <div class="sheet-head">
        {hasWon && <Confetti />}
        {portrait && <Portrait player={portrait} mood="glad" />}
        <h2 id="sheet-title" tabIndex={-1}>
          {title}
        </h2>
        <IconButton icon="close" label="Close" onClick={() => dialog.current?.close()} />
      </div>
      <div class="stack">{children}</div>
      <Announcer />
    </dialog>
  );
}
