import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { fetchJson } from '../../../shared/ui/client.ts';
import type { Problem } from '../../../shared/ui/problem.tsx';
import { ShareLink } from '../../../shared/ui/share-link.tsx';
import { type FormChoices, fieldsOf } from './choices.ts';
import type { ChoiceProps } from './opponent-picker.tsx';

interface ClassLinkReply {
  readonly link: string;
  readonly seed: string | null;
}

/** Identifies the choices that the link holds, which are all of them but the user's colours. */
function keyOf({ colours, opponent, computer, scoring, seed, deck }: FormChoices): string {
  return JSON.stringify([colours.length, opponent, computer, scoring, seed, deck]);
}

/** Makes a link that gives a whole class one deal. The link is hidden when the form changes. */
export function ClassLink({
  choices,
  onChange,
  onProblem,
}: ChoiceProps & { readonly onProblem: (problem: Problem) => void }): VNode {
  const [created, setCreated] = useState<{ link: string; key: string }>();

  async function createLink(event: Event): Promise<void> {
    event.preventDefault();
    const result = await fetchJson<ClassLinkReply>('/deal', fieldsOf(choices));
    if (!result.ok) return onProblem({ ...result.problem, canRetry: false });
    // A seed that the server drew goes in the box, so that this form deals the class's game too.
    const seed = result.value.seed ?? '';
    onChange({ seed });
    setCreated({ link: result.value.link, key: keyOf({ ...choices, seed }) });
  }

  if (created?.key === keyOf(choices))
    return <ShareLink label="Link that sets a class this deal" url={created.link} />;
  return (
    <div class="field">
      <p>
        <button type="submit" formaction="/deal" onClick={createLink}>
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
