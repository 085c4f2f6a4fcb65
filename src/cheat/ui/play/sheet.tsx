import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { IconButton } from '../felt/top-bar.tsx';

interface Props {
  readonly title: string;
  /** An ending has a portrait of the winner above its title. */
  readonly emblem?: VNode;
  readonly onClose: () => void;
  readonly children: ComponentChildren;
}

/** A dialog over the felt, open for as long as it is rendered. */
export function Sheet({ title, emblem, onClose, children }: Props): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    dialog.current?.showModal();
    dialog.current?.querySelector('h2')?.focus();
  }, []);
  return (
    <dialog
      ref={dialog}
      class="sheet"
      data-kind={emblem && 'ending'}
      aria-labelledby="sheet-title"
      onClose={onClose}
    >
      <div class="sheet-head">
        {emblem}
        <h2 id="sheet-title" tabIndex={-1}>
          {title}
        </h2>
        <IconButton icon="close" label="Close" onClick={() => dialog.current?.close()} />
      </div>
      <div class="stack">{children}</div>
    </dialog>
  );
}
