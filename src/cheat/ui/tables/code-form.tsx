import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { parseCode } from '../../../shared/codes.ts';
import { type Problem, ProblemNote, problemIn } from '../../../shared/ui/problem.tsx';
import { TextField } from '../../../shared/ui/text-field.tsx';

/** This form also works without a script, as it must on the error page for a wrong code. */
export function CodeForm({ label }: { readonly label: string }): VNode {
  const [typed, setTyped] = useState('');
  const [problem, setProblem] = useState<Problem>();

  function check(event: Event): void {
    const found = problemIn(() => parseCode(typed, 'table'));
    setProblem(found);
    if (found) event.preventDefault();
  }

  return (
    <form class="panel stack" action="/t" onSubmit={check}>
      <div class="row">
        <TextField
          name="code"
          label={label}
          value={typed}
          invalid={Boolean(problem)}
          onInput={setTyped}
        />
        <button type="submit">Join</button>
      </div>
      <ProblemNote problem={problem} />
    </form>
  );
}
