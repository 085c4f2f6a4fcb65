import type { VNode } from 'preact';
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
  const field = useRef<HTMLInputElement>(null);
  const [note, setNote] = useState('');
  const [draw, setDraw] = useState<(url: string) => VNode>();
  const canShare = useCanShare() && !isCode;
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => setNote(''), [url]);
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
        <input
          ref={field}
          type="text"
          readOnly
          value={url}
          onFocus={() => field.current?.select()}
        />
      </label>
      <p class="actions scripted">
        <button type="button" onClick={async () => setNote(await copy(url, field.current))}>
          {isCode ? 'Copy code' : 'Copy link'}
        </button>
        {!isDrawn && !isCode && (
          <button type="button" aria-expanded={Boolean(draw)} onClick={toggleCode}>
            QR code
          </button>
        )}
        {canShare && (
          <button type="button" onClick={() => share({ title: document.title, url })}>
            Share…
          </button>
        )}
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
  const field = useRef<HTMLTextAreaElement>(null);
  const [note, setNote] = useState('');
  const canShare = useCanShare();
  useEffect(() => setNote(''), [text]);
  return (
    <div class="share">
      <label class="field">
        <span>{label}</span>
        <textarea ref={field} readOnly rows={text.split('\n').length + 1} value={text} />
      </label>
      <p class="actions">
        <button
          type="button"
          class="primary"
          onClick={async () => setNote(await copy(text, field.current))}
        >
          Copy
        </button>
        {canShare && (
          <button type="button" onClick={() => share({ text })}>
            Share…
          </button>
        )}
        <span class="hint" role="status">
          {note}
        </span>
      </p>
    </div>
  );
}

/** A frame is not allowed the share sheet. */
function useCanShare(): boolean {
  return useHydrated() && 'share' in navigator && self === top;
}

async function copy(
  text: string,
  field: HTMLInputElement | HTMLTextAreaElement | null,
): Promise<string> {
  try {
    await navigator.clipboard.writeText(text);
    return 'Copied.';
  } catch {
    // A classroom's plain HTTP has no clipboard API, but still has the old command.
    field?.select();
    return document.execCommand('copy') ? 'Copied.' : 'It is selected: copy it from the box.';
  }
}

function share(data: ShareData): void {
  // It rejects when the visitor closes the sheet, which is no fault.
  navigator.share(data).catch(() => undefined);
}
