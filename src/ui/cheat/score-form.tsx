import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { FinishedView, ScoreRow } from '../../cheat/schemas.ts';
import { NAME_LIMIT } from '../../cheat/score.ts';
import { plural } from '../../util/words.ts';
import { type Answer, fetchJson } from '../site/client.ts';
import { FaultNote } from '../site/fault.tsx';
import { TextField } from '../site/text-field.tsx';
import { noteOwnScore, scoreLink } from './own-score.ts';

export function ScoreForm({ view }: { readonly view: FinishedView }): VNode {
  const [name, setName] = useState('');
  const [answer, setAnswer] = useState<Answer<ScoreRow>>();
  const fault = answer?.ok ? undefined : answer?.fault;

  async function save(event?: Event): Promise<void> {
    event?.preventDefault();
    const next = await fetchJson<ScoreRow>(`/api/cheat/games/${view.id}/score`, { name });
    if (next.ok) noteOwnScore(next.value);
    // After a double click, the first answer is the news.
    setAnswer((before) => (before?.ok && before.status === 201 ? before : next));
  }

  return (
    <form class="panel stack" onSubmit={save}>
      <h2>Save your score</h2>
      {!answer?.ok && (
        <>
          <TextField
            name="name"
            label="Your name"
            hint={`Up to ${NAME_LIMIT} characters. Anyone can see it in the table.`}
            value={name}
            invalid={fault?.field === 'name'}
            onInput={setName}
          />
          <FaultNote fault={fault} onRetry={save} />
          <p>
            <button type="submit" class="primary">
              Save the score
            </button>
          </p>
        </>
      )}
      <p role="status">
        {answer?.ok && (
          <>
            {answer.status === 201 ? 'Saved' : 'Already saved'} as{' '}
            <b>
              <bdi>{answer.value.name}</bdi>
            </b>
            : out in {plural(answer.value.turns, 'turn')}.{' '}
            <a href={scoreLink(answer.value)}>See the high scores</a>
          </>
        )}
      </p>
    </form>
  );
}
