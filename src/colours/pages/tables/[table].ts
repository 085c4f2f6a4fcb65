import type { APIRoute } from 'astro';
import { formatCsv } from '../../../shared/csv.ts';
import { SCORINGS } from '../../match-up.ts';
import { oddsRow } from '../../odds/csv.ts';
import { heatData } from '../../odds/heat-data.ts';
import { reportOdds } from '../../odds/odds-report.ts';
import { oddsTable } from '../../odds/odds-table.ts';
import { LENGTHS } from '../../sequence.ts';

type Props = { readonly body: string };

/** Each odds table, as JSON for the heat map and as CSV. */
export function getStaticPaths(): { params: { table: string }; props: Props }[] {
  return LENGTHS.flatMap((length) =>
    SCORINGS.flatMap((scoring) =>
      Object.entries({
        json: JSON.stringify(heatData(length, scoring)),
        csv: formatCsv(
          oddsTable(length, scoring).flatMap(({ best, replies }) =>
            replies.map((odds) => oddsRow(reportOdds(odds), best)),
          ),
        ),
      }).map(([ending, body]) => ({
        params: { table: `${length}-${scoring}.${ending}` },
        props: { body },
      })),
    ),
  );
}

export const GET: APIRoute<Props> = ({ props }) => new Response(props.body);
