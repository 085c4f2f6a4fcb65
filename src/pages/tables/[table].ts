import type { APIRoute } from 'astro';
import { SCORINGS } from '../../colours/match-up.ts';
import { oddsRow } from '../../colours/odds/csv.ts';
import { heatData } from '../../colours/odds/heat-data.ts';
import { reportOdds } from '../../colours/odds/odds-report.ts';
import { oddsTable } from '../../colours/odds/odds-table.ts';
import { LENGTHS } from '../../colours/sequence.ts';
import { formatCsv } from '../../shared/csv.ts';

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
