import type { ComponentChildren, VNode } from 'preact';
import type { TableView } from '../../../cheat/tables/schemas.ts';
import type { Answer } from '../../site/client.ts';
import { useDraft } from '../../site/drafts.ts';
import { ProblemNote } from '../../site/problem.tsx';
import { TextField } from '../../site/text-field.tsx';
import { useAction } from '../../site/use-action.ts';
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
  const { problem, setProblem, run } = useAction();

  function send(event?: Event): void {
    event?.preventDefault();
    if (name.trim())
      void run(
        () => onSend(name),
        (answer) => answer.ok && onSeated(answer.value),
      );
    else setProblem({ message: 'Type a name for the others to see.', field: 'name' });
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
