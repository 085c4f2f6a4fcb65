import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { formatCount } from '../../../shared/figures.ts';
import { fetchJson } from '../../../shared/ui/client.ts';
import { type Problem, ProblemNote } from '../../../shared/ui/problem.tsx';
import { TextField } from '../../../shared/ui/text-field.tsx';
import { NAME_LIMIT } from '../../names.ts';
import type { FinishedView, ScoreRow } from '../../schemas.ts';
import { markScoreSaved } from '../solo/saved-games.ts';
import { saveOwnScore, scoreLink } from './own-score.ts';
import { useSavedScore } from './use-saved-score.ts';

const NO_NAME = { message: 'Type a name to go beside your score.', field: 'name' };

export function ScoreForm({ view }: { readonly view: FinishedView }): VNode {
  const [name, setName] = useState('');
  const [problem, setProblem] = useState<Problem>();
  const [justSaved, setJustSaved] = useState<ScoreRow>();
  const earlier = useSavedScore(view.permalink);
  const row = justSaved ?? earlier;
  useEffect(() => row && markScoreSaved(view.id), [row]);

  async function save(event?: Event): Promise<void> {
    event?.preventDefault();
    if (name.trim() === '') return setProblem(NO_NAME);
    const answer = await fetchJson<ScoreRow>(`/api/cheat/games/${view.id}/score`, { name });
    if (!answer.ok) return setProblem(answer.problem);
    saveOwnScore(answer.value);
    setJustSaved(answer.value);
  }

  return (
    <form class="score-form" onSubmit={save}>
      {!row && (
        <>
          <TextField
            name="name"
            label="Your name, for the high scores"
            hint={`Up to ${NAME_LIMIT} characters. Anyone can see it.`}
            value={name}
            invalid={problem?.field === 'name'}
            onInput={setName}
          />
          <button type="submit" class="primary">
            Save
          </button>
          <ProblemNote problem={problem} onRetry={save} />
        </>
      )}
      <p role="status">
        {row && (
          <>
            Saved as{' '}
            <b>
              <bdi>{row.name}</bdi>
            </b>
            {row.place && `, at number ${formatCount(row.place)}`}.{' '}
            <a href={scoreLink(row)}>See the high scores</a>
          </>
        )}
      </p>
    </form>
  );
}
