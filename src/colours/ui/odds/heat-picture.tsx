import type { VNode } from 'preact';
import type { CsvRow } from '../../../shared/csv.ts';
import { Downloads } from '../../../shared/ui/charts/downloads.tsx';
import { classes } from '../../../shared/ui/class-names.ts';
import { formatLetters } from '../../faces.ts';
import type { HeatData } from '../../odds/heat-data.ts';
import { facesOf, formatSupply, type Supply } from '../../odds/supply.ts';
import { tableName } from './heat-table.tsx';
import { squareOf } from './squares.ts';

const [WIDE, HIGH, EDGE] = [40, 32, 52];

interface Props {
  readonly data: HeatData;
  readonly supply: Supply;
}

export function HeatDownloads({
  data,
  supply,
  csv,
}: Props & { readonly csv: readonly CsvRow[] | undefined }): VNode {
  return (
    <Downloads
      what="this table"
      name={`odds-${tableName(data)}-${supply.source}-${supply.size}`}
      title={`How often the reply (across) beats the pick (down): ${formatSupply(supply)}, by ${data.scoring}`}
      note="In per cent, with the draws below. Blue favours the reply and orange the pick. Best replies are outlined."
      picture={<HeatPicture data={data} supply={supply} />}
      rows={csv && (() => csv)}
    />
  );
}

/** The table as one drawing, since a picture cannot be made of HTML. */
function HeatPicture({ data: { length, rows }, supply }: Props): VNode {
  const letters = (pick: string): string => formatLetters(pick, facesOf(supply));
  return (
    <svg
      class="heat-picture"
      viewBox={`0 0 ${EDGE + WIDE * rows.length} ${HIGH * (rows.length + 0.6)}`}
      aria-hidden="true"
    >
      {rows.map(({ user, best, cells }, down) => (
        <g key={user}>
          <text class="name" x={EDGE + WIDE * (down + 0.5)} y="13">
            {letters(user)}
          </text>
          <text class="name" x={EDGE / 2} y={HIGH * (down + 1.2)}>
            {letters(user)}
          </text>
          {rows.map(({ user: computer }, across) => {
            const cell = cells[computer];
            if (!cell) return null;
            const { wins, draws, shade } = squareOf(cell, length);
            return (
              <g
                key={computer}
                class={classes(shade, computer === best && 'outlined')}
                transform={`translate(${EDGE + WIDE * across} ${HIGH * (down + 0.6)})`}
              >
                <rect x="1" y="1" width={WIDE - 2} height={HIGH - 2} />
                <text x={WIDE / 2} y="16">
                  {wins}
                </text>
                <text class="small" x={WIDE / 2} y="27">
                  {draws}
                </text>
              </g>
            );
          })}
        </g>
      ))}
    </svg>
  );
}
