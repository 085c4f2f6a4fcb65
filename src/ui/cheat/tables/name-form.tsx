import type { ComponentChildren, VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { PartyView } from '../../../cheat/tables/schemas.ts';
import type { Answer } from '../../site/client.ts';
import { useDraft } from '../../site/drafts.ts';
import { type Fault, FaultNote } from '../../site/problem.tsx';
import { TextField } from '../../site/text-field.tsx';
import { lastName } from './own-seat.ts';

interface Props {
  readonly action: string;
  readonly onSend: (name: string) => Promise<Answer<PartyView>>;
  readonly onSeated: (view: PartyView) => void;
  /** More fields. */
  readonly children?: ComponentChildren;
}

/** Asks for a name, to make a table or to join one. */
export function NameForm({ action, onSend, onSeated, children }: Props): VNode {
  const [{ name }, change] = useDraft('cheat-name', { name: '' }, () => ({ name: lastName() }));
  const [fault, setFault] = useState<Fault>();
  const isBusy = useRef(false);

  async function send(event?: Event): Promise<void> {
    event?.preventDefault();
    if (isBusy.current) return;
    if (!name.trim())
      return setFault({ message: 'Type a name for the others to see.', field: 'name' });
    isBusy.current = true;
    const answer = await onSend(name);
    isBusy.current = false;
    setFault(answer.ok ? undefined : answer.fault);
    if (answer.ok) onSeated(answer.value);
  }

  return (
    <form class="panel stack" onSubmit={send}>
      <TextField
        name="name"
        label="Your name"
        hint="Everyone at the table sees it, and so does anyone with the replay."
        value={name}
        invalid={fault?.field === 'name'}
        onInput={(it) => change({ name: it })}
      />
      {children}
      <FaultNote fault={fault} onRetry={() => send()} />
      <button type="submit" class="primary big">
        {action}
      </button>
    </form>
  );
}
