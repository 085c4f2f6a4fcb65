import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { type MatchUp, parseScoring, type Scoring, toMatchUp } from '../../colours/match-up.ts';
import { bestReply } from '../../colours/odds/best-reply.ts';
import type { HeatData } from '../../colours/odds/heat-data.ts';
import {
  type Colour,
  coloursOf,
  parseSequence,
  toSequence,
  withLength,
} from '../../colours/sequence.ts';
import { unlessBad } from '../../util/bad-input.ts';
import { choicesFrom, readSequence } from '../colours/form/choices.ts';
import { LENGTH_OPTIONS, SCORING_OPTIONS } from '../colours/wording.ts';
import { pageQuery, updateQuery, useHydrated } from '../site/browser.ts';
import { fetchJson } from '../site/client.ts';
import { type Problem, ProblemNote } from '../site/problem.tsx';
import { Switch } from '../site/setting.tsx';
import { HeatTable, tableName } from './heat-table.tsx';
import { Margins, Readout } from './margins.tsx';

function againstBest(colours: readonly Colour[], scoring: Scoring): MatchUp {
  const user = toSequence(colours);
  return { user, computer: bestReply(user, scoring), scoring };
}

/** From `square=RBR-RRB-tricks`, or else from the fields that game pages and experiments link with. */
function linkedMatchUp(query: ReadonlyMap<string, string>): MatchUp {
  const [user = '', computer = '', scoring = ''] = query.get('square')?.split('-') ?? [];
  const square = unlessBad(() =>
    toMatchUp(parseSequence(user), parseSequence(computer), parseScoring(scoring)),
  );
  const choices = choicesFrom(query);
  const best = againstBest(choices.colours, choices.scoring);
  const reply = readSequence(choices.computer);
  return square ?? (reply && unlessBad(() => toMatchUp(best.user, reply, best.scoring))) ?? best;
}

/** The table that holds the chosen match-up, and that match-up's margins. */
export function HeatMap({ first }: { readonly first: HeatData }): VNode {
  const { length: firstLength, scoring: firstScoring } = first;
  const [chosen, setChosen] = useState(() =>
    againstBest(withLength([], firstLength), firstScoring),
  );
  const [data, setData] = useState(first);
  const [problem, setProblem] = useState<Problem>();
  const [tries, setTries] = useState(0);
  const hydrated = useHydrated();
  const { length } = chosen.user;
  const wanted = tableName({ length, scoring: chosen.scoring });
  const isLoading = wanted !== tableName(data) && !problem;

  function choose(matchUp: MatchUp): void {
    setChosen(matchUp);
    updateQuery({ square: `${matchUp.user}-${matchUp.computer}-${matchUp.scoring}` });
  }

  useLayoutEffect(() => {
    if (location.search) setChosen(linkedMatchUp(pageQuery()));
  }, []);

  useEffect(() => {
    setProblem(undefined);
    if (wanted === tableName(first)) return setData(first);
    let isCurrent = true;
    void fetchJson<HeatData>(`/tables/${wanted}.json`).then((answer) => {
      if (!isCurrent) return;
      if (answer.ok) setData(answer.value);
      else setProblem(answer.problem);
    });
    return () => {
      isCurrent = false;
    };
  }, [wanted, first, tries]);

  return (
    <div class="stack sections">
      <div class="stack" aria-busy={isLoading}>
        <div class="row scripted table-switches">
          <Switch
            label="Colours"
            name="table-length"
            options={LENGTH_OPTIONS}
            value={length}
            onChange={(next) =>
              choose(againstBest(withLength(coloursOf(chosen.user), next), chosen.scoring))
            }
          />
          <Switch
            label="Score by"
            name="table-scoring"
            options={SCORING_OPTIONS}
            value={chosen.scoring}
            onChange={(scoring) => choose({ ...chosen, scoring })}
          />
          <p class="hint" role="status">
            {isLoading && 'Loading the table…'}
          </p>
        </div>
        <ProblemNote problem={problem} onRetry={() => setTries(tries + 1)} />
        <div>
          <HeatTable
            key={tableName(data)}
            data={data}
            chosen={hydrated ? chosen : undefined}
            onChoose={choose}
          />
          <Readout matchUp={chosen} />
        </div>
      </div>
      <Margins matchUp={chosen} onChoose={choose} />
    </div>
  );
}
