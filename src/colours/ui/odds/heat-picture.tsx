import type { VNode } from 'preact';
import type { CsvRow } from '../../../shared/csv.ts';
import { Downloads } from '../../../shared/ui/charts/downloads.tsx';
import { classNames } from '../../../shared/ui/class-names.ts';
import { formatLetters } from '../../faces.ts';
import type { HeatData } from '../../odds/heat-data.ts';
import { facesOf, formatSupply, type Supply } from '../../odds/supply.ts';
import { tableName } from './heat-table.tsx';
import { squareOf } from './squares.ts';

const [CELL_WIDTH, CELL_HEIGHT, LABEL_WIDTH] = [40, 32, 52];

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

/** The table as SVG, because the PNG download cannot be made from HTML. */
function HeatPicture({ data: { length, rows }, supply }: Props): VNode {
  const letters = (pick: string): string => formatLetters(pick, facesOf(supply));
  return (
    <svg
      class="heat-picture"
      viewBox={`0 0 ${LABEL_WIDTH + CELL_WIDTH * rows.length} ${CELL_HEIGHT * (rows.length + 0.6)}`}
      aria-hidden="true"
    >
      {rows.map(({ user, best, cells }, down) => (
        <g key={user}>
          <text class="name" x={LABEL_WIDTH + CELL_WIDTH * (down + 0.5)} y="13">
            {letters(user)}
          </text>
          <text class="name" x={LABEL_WIDTH / 2} y={CELL_HEIGHT * (down + 1.2)}>
            {letters(user)}
          </text>
          {rows.map(({ user: computer }, across) => {
            const cell = cells[computer];
            if (!cell) return null;
            const { wins, draws, shade } = squareOf(cell, length);
            return (
              <g
                key={computer}
                class={classNames(shade, computer === best && 'outlined')}
                transform={`translate(${LABEL_WIDTH + CELL_WIDTH * across} ${CELL_HEIGHT * (down + 0.6)})`}
              >
                <rect x="1" y="1" width={CELL_WIDTH - 2} height={CELL_HEIGHT - 2} />
                <text x={CELL_WIDTH / 2} y="16">
                  {wins}
                </text>
                <text class="small" x={CELL_WIDTH / 2} y="27">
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
