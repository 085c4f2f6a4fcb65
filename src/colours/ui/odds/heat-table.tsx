import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { range } from '../../../shared/lists.ts';
import { moveFocus } from '../../../shared/ui/move-focus.ts';
import { FACES, type Faces } from '../../faces.ts';
import type { HeatData } from '../../odds/heat-data.ts';
import { FULL_PACK, facesOf, formatSupply, isFullPack, type Supply } from '../../odds/supply.ts';
import { allSequences, coloursOf, nameColour, type Sequence } from '../../sequence.ts';
import { Draws, HeatSquare, type SelectionProps } from './heat-square.tsx';
import { DEPTH } from './squares.ts';

/** A table's name in its files and addresses, such as `5-cards`. */
export function tableName({ length, scoring }: { length: number; scoring: string }): string {
  return `${length}-${scoring}`;
}

interface Props extends SelectionProps {
  /** Rows that are missing from it are drawn blank. */
  readonly data: HeatData;
  readonly supply?: Supply;
}

export function HeatTable({ data, supply = FULL_PACK, chosen, onChoose }: Props): VNode {
  const { length, scoring, rows } = data;
  const picks = allSequences(length);
  const faces = facesOf(supply);
  const scroller = useRef<HTMLDivElement>(null);
  const isChosenThere = rows.some(({ user }) => user === chosen?.user);
  useLayoutEffect(
    () => scrollToChosen(scroller.current),
    [chosen?.user, chosen?.computer, isChosenThere],
  );

  return (
    <figure class={`heat length-${length}`}>
      <figcaption id={`about-${tableName(data)}`}>
        Per cent of games in which the reply (across) beats your pick (down): {formatSupply(supply)}
        , by {scoring}. The {length === 3 ? 'figure' : 'bar'} below is draws.
      </figcaption>
      <div class="scroller" ref={scroller}>
        <table
          aria-labelledby={`about-${tableName(data)}`}
          onKeyDown={(event) =>
            moveFocus(
              event,
              [...event.currentTarget.querySelectorAll('tbody td:not(.answer)')],
              picks.length,
            )
          }
        >
          <thead>
            <tr>
              <th scope="col" class="pick">
                <small>Pick</small>
              </th>
              <th scope="col" class="answer">
                <small>Best reply</small>
              </th>
              {picks.map((pick) => (
                <th key={pick} scope="col">
                  <Letters sequence={pick} faces={faces} />
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {picks.map((pick) => {
              const row = rows.find(({ user }) => user === pick);
              return (
                <tr key={pick}>
                  <th scope="row" class="pick">
                    <Letters sequence={pick} faces={faces} />
                  </th>
                  <td class="answer">
                    {row ? <Letters sequence={row.best} faces={faces} /> : '…'}
                  </td>
                  {picks.map((computer) => (
                    <HeatSquare
                      key={computer}
                      {...{ row, computer, scoring, faces, chosen, onChoose }}
                    />
                  ))}
                </tr>
              );
            })}
          </tbody>
        </table>
      </div>
      <Legend hasBars={length > 3} file={isFullPack(supply) ? tableName(data) : undefined} />
    </figure>
  );
}

/** Scrolls the table, and not the page, if its headings or its edge hide the chosen square. */
function scrollToChosen(scroller: HTMLElement | null): void {
  const [square, corner] = ['[aria-pressed=true]', 'thead .answer'].map((part) =>
    scroller?.querySelector(part)?.getBoundingClientRect(),
  );
  if (!scroller || !square || !corner) return;
  const { right, bottom } = scroller.getBoundingClientRect();
  const shift = (start: number, end: number, least: number, most: number): number =>
    start < least || end > most ? (start + end - least - most) / 2 : 0;
  scroller.scrollBy(
    shift(square.left, square.right, corner.right, right),
    shift(square.top, square.bottom, corner.bottom, bottom),
  );
}

/** Headings use letters because they are narrower than chips. */
function Letters({ sequence, faces }: { sequence: Sequence; faces: Faces }): VNode {
  return (
    <span class="letters">
      {coloursOf(sequence).map((colour, index) => (
        <span key={index} class={nameColour(colour)}>
          {FACES[faces][colour].letter}
        </span>
      ))}
    </span>
  );
}

function Legend({ hasBars, file }: { hasBars: boolean; file: string | undefined }): VNode {
  return (
    <p class="legend">
      <span>
        Pick ahead{' '}
        <span class="scale">
          {range(2 * DEPTH + 1).map((shade) => (
            <i key={shade} class={`shade-${shade}`} />
          ))}
        </span>{' '}
        Reply ahead
      </span>
      {hasBars && (
        <span>
          <i class="wide shade-4">
            <Draws share={0.5} />
          </i>{' '}
          Half are draws
        </span>
      )}
      <span>
        <i class="wide shade-7 best" /> Best reply
      </span>
      {file && (
        <a href={`/tables/${file}.csv`} download={`same-deal-odds-${file}.csv`}>
          This table as CSV
        </a>
      )}
    </p>
  );
}
