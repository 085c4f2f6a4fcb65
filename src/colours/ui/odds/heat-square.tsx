import type { VNode } from 'preact';
import { formatPercent } from '../../../shared/figures.ts';
import { classNames } from '../../../shared/ui/class-names.ts';
import { type Faces, formatLetters } from '../../faces.ts';
import { dealLink } from '../../links/pages.ts';
import type { Picks, Scoring } from '../../match-up.ts';
import type { HeatCell, HeatRow } from '../../odds/heat-data.ts';
import type { Sequence } from '../../sequence.ts';
import type { OddsSelection } from './selection.ts';
import { squareOf } from './squares.ts';

export interface SelectionProps {
  /**
   * If this is set, squares are buttons that share one tab stop. Otherwise they are links that deal
   * a game, which work without JavaScript.
   */
  readonly chosen?: Pick<OddsSelection, 'user' | 'computer'> | undefined;
  readonly onChoose?: ((user: Sequence, computer: Sequence) => void) | undefined;
}

interface Props extends SelectionProps {
  /** This is undefined until the row has been counted. */
  readonly row: HeatRow | undefined;
  readonly computer: Sequence;
  readonly scoring: Scoring;
  readonly faces: Faces;
}

export function HeatSquare({ row, computer, scoring, faces, chosen, onChoose }: Props): VNode {
  const cell = row?.cells[computer];
  if (!row || !cell) return <td />;
  const { user, best } = row;
  const { wins, draws, drawn, shade } = squareOf(cell, user.length);
  const words =
    describe({ user, computer }, cell, drawn, faces) + (computer === best ? '. Best reply' : '');
  const isChosen = user === chosen?.user && computer === chosen.computer;
  // Only the smallest table has room for a second figure.
  const [figures, below] =
    user.length === 3
      ? [`${wins} ${draws}`, <small key="figure">{draws}</small>]
      : [wins, <Draws key="bar" share={drawn} />];
  const children = (
    <>
      <span>{wins}</span> {below}
    </>
  );
  const shared = { 'aria-label': `${figures}: ${words}`, title: words, children };
  return (
    <td class={classNames(shade, computer === best && 'best')}>
      {chosen ? (
        <button
          type="button"
          {...shared}
          tabIndex={isChosen ? 0 : -1}
          aria-pressed={isChosen}
          onClick={() => onChoose?.(user, computer)}
        />
      ) : (
        <a {...shared} href={dealLink('/api/play', user, computer, scoring)} rel="nofollow" />
      )}
    </td>
  );
}

function describe(
  { user, computer }: Picks,
  [loses, wins]: HeatCell,
  draws: number,
  faces: Faces,
): string {
  return `${formatLetters(computer, faces)} beats ${formatLetters(user, faces)} in ${formatPercent(wins, 2)} of games, draws ${formatPercent(draws, 2)} and loses ${formatPercent(loses, 2)}`;
}

/** A bar along the bottom of a square, whose width is the share of games that are drawn. */
export function Draws({ share }: { readonly share: number }): VNode {
  return (
    <svg class="draws" aria-hidden="true">
      <rect width={`${Math.round(100 * share)}%`} height="100%" />
    </svg>
  );
}
