import type { ComponentChildren, VNode } from 'preact';
import type { ApiResult } from '../../../shared/ui/client.ts';
import { useDraft } from '../../../shared/ui/drafts.ts';
import { ProblemNote } from '../../../shared/ui/problem.tsx';
import { TextField } from '../../../shared/ui/text-field.tsx';
import { useAction } from '../../../shared/ui/use-action.ts';
import { isSameName } from '../../names.ts';
import type { TableView } from '../../tables/schemas.ts';
import { lastName } from './own-seat.ts';

interface Props {
  readonly action: string;
  readonly onSend: (name: string) => Promise<ApiResult<TableView>>;
  readonly onSeated: (view: TableView) => void;
  readonly children?: ComponentChildren;
}

function validateName(name: string): string | undefined {
  if (!name.trim()) return 'Type a name for the others to see.';
  return isSameName(name, 'You')
    ? 'The others would read “You” as themselves. Choose another name.'
    : undefined;
}

export function NameForm({ action, onSend, onSeated, children }: Props): VNode {
  const [{ name }, change] = useDraft('cheat-name', { name: '' }, () => ({ name: lastName() }));
  const { problem, setProblem, run } = useAction();

  function send(event?: Event): void {
    event?.preventDefault();
    const message = validateName(name);
    if (message) setProblem({ message, field: 'name' });
    else
      void run(
        () => onSend(name),
        (answer) => answer.ok && onSeated(answer.value),
      );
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
      <button type="submit" class="primary big start">
        {action}
      </button>
    </form>
  );
}
