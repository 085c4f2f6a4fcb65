import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { fetchJson } from '../../../shared/ui/client.ts';
import type { Problem } from '../../../shared/ui/problem.tsx';
import { ShareLink } from '../../../shared/ui/share-link.tsx';
import { type FormChoices, fieldsOf } from './choices.ts';
import type { ChoiceProps } from './opponent-picker.tsx';

interface Made {
  readonly link: string;
  readonly seed: string | null;
}

/** Everything that the link holds, which is all but the pick. */
function keyOf({ colours, opponent, computer, scoring, seed, deck }: FormChoices): string {
  return JSON.stringify([colours.length, opponent, computer, scoring, seed, deck]);
}

/** A link that sets a class one deal. It goes away when the form no longer matches it. */
export function ClassLink({
  choices,
  onChange,
  onProblem,
}: ChoiceProps & { readonly onProblem: (problem: Problem) => void }): VNode {
  const [made, setMade] = useState<{ link: string; key: string }>();

  async function make(event: Event): Promise<void> {
    event.preventDefault();
    const answer = await fetchJson<Made>('/deal', fieldsOf(choices));
    if (!answer.ok) return onProblem({ ...answer.problem, canRetry: false });
    // A seed that the server drew goes in the box, so that this form deals the class's game too.
    const seed = answer.value.seed ?? '';
    onChange({ seed });
    setMade({ link: answer.value.link, key: keyOf({ ...choices, seed }) });
  }

  if (made?.key === keyOf(choices))
    return <ShareLink label="Link that sets a class this deal" url={made.link} />;
  return (
    <div class="field">
      <p>
        <button type="submit" formaction="/deal" onClick={make}>
          Make a link for a class
        </button>
      </p>
      <p class="hint">
        Everyone gets these options and the same cards, and picks their own colours.{' '}
        <span class="unscripted">Copy it from the address bar.</span>
      </p>
    </div>
  );
}
