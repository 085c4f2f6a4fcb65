import type { VNode } from 'preact';
import { parseSeed } from '../../../cards/seed.ts';
import { inField } from '../../../shared/bad-input.ts';
import { type ApiResult, fetchJson } from '../../../shared/ui/client.ts';
import { type Problem, ProblemNote, problemIn } from '../../../shared/ui/problem.tsx';
import { useAction } from '../../../shared/ui/use-action.ts';
import { isStandard } from '../../house-rules.ts';
import type { GameView } from '../../schemas.ts';
import { dealLink, type SoloTerms, soloLink } from './links.ts';
import { saveGame } from './saved-games.ts';

interface StartAction {
  readonly terms: SoloTerms;
  readonly problem: Problem | undefined;
  start(): void;
}

/** A score needs the default rules, and a deal that the player cannot see. */
export function mayRank(terms: SoloTerms): boolean {
  return isStandard(terms) && !terms.seed?.trim();
}

/**
 * Starts a game and goes to it: on the server if it can be ranked, and otherwise in the browser.
 * It stays busy while the page leaves, or a second click would start another.
 */
export function useStart(
  terms: SoloTerms,
  hasServer = (): boolean => navigator.onLine,
): StartAction {
  const { problem, run } = useAction();
  const request = async (): Promise<ApiResult<string>> =>
    mayRank(terms) && hasServer() ? startOnServer(terms) : startHere(terms);
  const start = (): unknown => run(request, (answer) => answer.ok && goTo(answer.value));
  return { terms, problem, start };
}

async function startOnServer(terms: SoloTerms): Promise<ApiResult<string>> {
  const answer = await fetchJson<GameView>('/api/cheat/games', terms);
  if (!answer.ok) return answer.problem.code === 'no-database' ? startHere(terms) : answer;
  saveGame(answer.value);
  return { ...answer, value: soloLink(answer.value.id) };
}

function startHere(terms: SoloTerms): ApiResult<string> {
  const { seed = '' } = terms;
  const problem = problemIn(() => seed.trim() && inField('seed', () => parseSeed(seed)));
  return problem ? { ok: false, problem } : { ok: true, status: 200, value: dealLink(terms) };
}

/** The promise settles only if the visitor comes Back to this page. */
function goTo(link: string): Promise<unknown> {
  location.assign(link);
  return new Promise((resolve) => addEventListener('pageshow', resolve, { once: true }));
}

/** If the server fails to deal a ranked game, the player chooses whether to do without a score. */
export function StartProblem({ terms, problem, start }: StartAction): VNode {
  return (
    <>
      <ProblemNote problem={problem} onRetry={start} />
      {problem?.canRetry && (
        <a class="button" href={dealLink(terms)}>
          Play without a high score
        </a>
      )}
    </>
  );
}
