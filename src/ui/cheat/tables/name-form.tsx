import type { ComponentChildren, VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { TableView } from '../../../cheat/tables/schemas.ts';
import type { Answer } from '../../site/client.ts';
import { useDraft } from '../../site/drafts.ts';
import { type Problem, ProblemNote } from '../../site/problem.tsx';
import { TextField } from '../../site/text-field.tsx';
import { lastName } from './own-seat.ts';

interface Props {
  readonly action: string;
  readonly onSend: (name: string) => Promise<Answer<TableView>>;
  readonly onSeated: (view: TableView) => void;
  /** More fields. */
  readonly children?: ComponentChildren;
}

/** Asks for a name, to make a table or to join one. */
export function NameForm({ action, onSend, onSeated, children }: Props): VNode {
  const [{ name }, change] = useDraft('cheat-name', { name: '' }, () => ({ name: lastName() }));
  const [problem, setProblem] = useState<Problem>();
  const isBusy = useRef(false);

  async function send(event?: Event): Promise<void> {
    event?.preventDefault();
    if (isBusy.current) return;
    if (!name.trim())
      return setProblem({ message: 'Type a name for the others to see.', field: 'name' });
    isBusy.current = true;
    const answer = await onSend(name);
    isBusy.current = false;
    setProblem(answer.ok ? undefined : answer.problem);
    if (answer.ok) onSeated(answer.value);
  }

  return (
    <form class="panel stack" onSubmit={send}>
      <TextField
        name="name"
        label="Your name"
        hint="Everyone at the table sees it, and so does anyone with the replay."
        value={name}
        invalid={problem?.field === 'name'}
        onInput={(it) => change({ name: it })}
      />
      {children}
      <ProblemNote problem={problem} onRetry={() => send()} />
      <button type="submit" class="primary big">
        {action}
      </button>
    </form>
  );
}
