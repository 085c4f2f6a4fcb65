import type { RefObject, VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { reveal, useHydrated } from './browser.ts';

interface Props {
  readonly label: string;
  readonly url: string;
  /** For a page that shows the QR code itself. */
  readonly isDrawn?: boolean;
  /** For HTML in place of a link, which can only be copied. */
  readonly isCode?: boolean | undefined;
}

export function ShareLink({ label, url, isDrawn, isCode }: Props): VNode {
  const { field, note, setNote, copy } = useCopy<HTMLInputElement>(url);
  const [draw, setDraw] = useState<(url: string) => VNode>();
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => draw && reveal(box.current?.lastElementChild ?? null), [draw]);

  async function toggleCode(): Promise<void> {
    if (draw) return setDraw(undefined);
    try {
      const { drawQrCode } = await import('./qr-code.tsx');
      setDraw(() => drawQrCode);
    } catch {
      setNote('The QR code could not be loaded. Check your connection and reload.');
    }
  }

  return (
    <div class="share" ref={box}>
      <label class="field">
        <span>{label}</span>
        <input type="text" {...field} onFocus={() => field.ref.current?.select()} />
      </label>
      <p class="actions scripted">
        <button type="button" onClick={copy}>
          {isCode ? 'Copy code' : 'Copy link'}
        </button>
        {!isDrawn && !isCode && (
          <button type="button" aria-expanded={Boolean(draw)} onClick={toggleCode}>
            QR code
          </button>
        )}
        {!isCode && <ShareButton url={url} />}
        <span class="hint" role="status">
          {note}
        </span>
      </p>
      {draw?.(url)}
    </div>
  );
}

/** A few lines to paste into a chat. */
export function ShareText({ label, text }: { label: string; text: string }): VNode {
  const { field, note, copy } = useCopy<HTMLTextAreaElement>(text);
  return (
    <div class="share">
      <label class="field">
        <span>{label}</span>
        <textarea {...field} rows={text.split('\n').length + 1} />
      </label>
      <p class="actions">
        <button type="button" class="primary" onClick={copy}>
          Copy
        </button>
        <ShareButton text={text} />
        <span class="hint" role="status">
          {note}
        </span>
      </p>
    </div>
  );
}

/** Opens the device's share sheet, which a frame is not allowed. A link goes with the page's title. */
function ShareButton(data: ShareData): VNode | null {
  if (!useHydrated() || !('share' in navigator) || self !== top) return null;
  // It rejects when the visitor closes the sheet, which is no fault.
  const share = (): unknown =>
    navigator.share(data.url ? { title: document.title, ...data } : data).catch(() => undefined);
  return (
    <button type="button" onClick={share}>
      Share…
    </button>
  );
}

interface CopyState<Field> {
  /** The attributes of the box that shows the text. */
  readonly field: { ref: RefObject<Field>; readOnly: true; value: string };
  readonly note: string;
  setNote(note: string): void;
  copy(): Promise<void>;
}

export function useCopy<Field extends HTMLInputElement | HTMLTextAreaElement>(
  text: string,
): CopyState<Field> {
  const ref = useRef<Field>(null);
  const [note, setNote] = useState('');
  useEffect(() => setNote(''), [text]);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setNote('Copied.');
    } catch {
      const isCopied = copySelected(ref.current);
      setNote(isCopied ? 'Copied.' : 'It is selected: copy it from the box.');
    }
  }
  return { field: { ref, readOnly: true, value: text }, note, setNote, copy };
}

/** A classroom's plain HTTP has no clipboard API, but still has the old command. */
function copySelected(field: HTMLInputElement | HTMLTextAreaElement | null): boolean {
  const pressed = document.activeElement as HTMLElement | null;
  field?.focus();
  field?.select();
  if (!document.execCommand('copy')) return false;
  field?.blur();
  pressed?.focus();
  return true;
}
