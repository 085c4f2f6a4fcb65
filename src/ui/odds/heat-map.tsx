import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { HeatData } from '../../colours/heat-data.ts';
import { range } from '../../util/lists.ts';
import { choicesFrom } from '../colours/choices.ts';
import { LENGTH_OPTIONS, SCORING_OPTIONS } from '../colours/wording.ts';
import { pageQuery } from '../site/browser.ts';
import { fetchJson } from '../site/client.ts';
import type { Fault } from '../site/fault.tsx';
import { FaultNote } from '../site/fault.tsx';
import { Switch } from '../site/setting.tsx';
import { HeatTable, SHADES } from './heat-table.tsx';

interface Wanted {
  readonly length: number;
  readonly scoring: HeatData['scoring'];
}

const nameOf = ({ length, scoring }: Wanted): string => `${length}-${scoring}`;

export function HeatMap({ first }: { readonly first: HeatData }): VNode {
  const [wanted, setWanted] = useState<Wanted>(first);
  const [data, setData] = useState(first);
  const [fault, setFault] = useState<Fault>();

  useEffect(() => {
    const { colours, scoring } = choicesFrom(pageQuery());
    setWanted({ length: colours.length, scoring });
  }, []);

  useEffect(() => {
    setFault(undefined);
    if (nameOf(wanted) === nameOf(first)) return setData(first);
    let isCurrent = true;
    void fetchJson<HeatData>(`/tables/${nameOf(wanted)}.json`).then((answer) => {
      if (!isCurrent) return;
      if (answer.ok) setData(answer.value);
      else setFault(answer.fault);
    });
    return () => {
      isCurrent = false;
    };
  }, [wanted, first]);

  return (
    <div class="stack">
      <div class="row scripted">
        <Switch
          label="Colours"
          name="table-length"
          options={LENGTH_OPTIONS}
          value={wanted.length}
          onChange={(length) => setWanted({ ...wanted, length })}
        />
        <Switch
          label="Score by"
          name="table-scoring"
          options={SCORING_OPTIONS}
          value={wanted.scoring}
          onChange={(scoring) => setWanted({ ...wanted, scoring })}
        />
      </div>
      <FaultNote fault={fault} onRetry={() => setWanted({ ...wanted })} />
      <HeatTable key={nameOf(data)} data={data} />
      <p class="legend">
        <span>
          You win{' '}
          <span class="scale">
            {range(SHADES).map((shade) => (
              <i key={shade} class={`shade-${shade}`} />
            ))}
          </span>{' '}
          The reply wins
        </span>
        <span>
          <i class="best" /> Best reply
        </span>
        <a href={`/tables/${nameOf(data)}.csv`} download={`same-deal-odds-${nameOf(data)}.csv`}>
          This table as CSV
        </a>
      </p>
    </div>
  );
}
