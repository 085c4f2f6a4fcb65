import type { VNode } from 'preact';
import type { MatchUp } from '../../colours/match-up.ts';
import type { Cell, HeatData, HeatRow } from '../../colours/odds/heat-data.ts';
import { coloursOf, nameColour, type Sequence } from '../../colours/sequence.ts';
import { percent } from '../../util/figures.ts';
import { range } from '../../util/lists.ts';
import { justDealt } from '../colours/own-games.ts';
import { dealLink } from '../colours/wording.ts';
import { classes } from '../site/classes.ts';
import { rove } from '../site/rove.ts';

const SHADES = 9;

/** A table's name in its files and addresses, such as `5-cards`. */
export function tableName({
  length,
  scoring,
}: {
  readonly length: number;
  readonly scoring: string;
}): string {
  return `${length}-${scoring}`;
}

interface Props {
  readonly data: HeatData;
  /** With a script, a square is chosen and the table is one tab stop. Without, a square deals its game. */
  readonly chosen?: MatchUp | undefined;
  readonly onChoose?: (matchUp: MatchUp) => void;
}

export function HeatTable({ data, chosen, onChoose }: Props): VNode {
  const { length, scoring, rows } = data;
  const stop =
    chosen?.user.length === length ? chosen : { user: rows[0]?.user, computer: rows[0]?.best };

  const square = ({ user, best, cells }: HeatRow, computer: Sequence): VNode => {
    const chances = cells[computer];
    if (!chances) return <td key={computer} />;
    const figure = percent(chances[1], length === 3 ? 1 : 0).slice(0, -1);
    const words = describe(user, computer, chances) + (computer === best ? '. Best reply' : '');
    const isStop = user === stop.user && computer === stop.computer;
    const shared = { 'aria-label': `${figure}: ${words}`, title: words, children: figure };
    return (
      <td key={computer} class={classes(`shade-${shadeOf(figure)}`, computer === best && 'best')}>
        {chosen ? (
          <button
            type="button"
            {...shared}
            tabIndex={isStop ? 0 : -1}
            aria-pressed={isStop}
            onClick={() => onChoose?.({ user, computer, scoring })}
          />
        ) : (
          <a
            {...shared}
            href={dealLink('/api/play', user, computer, scoring) + justDealt('named')}
            rel="nofollow"
          />
        )}
      </td>
    );
  };

  return (
    <figure class={`heat length-${length}`}>
      <figcaption id={`about-${tableName(data)}`}>
        How often the reply (across) beats your pick (down), in per cent, by {scoring}. The other
        games are your wins and draws.
      </figcaption>
      <div class="scroller">
        <table
          aria-labelledby={`about-${tableName(data)}`}
          onKeyDown={(event) =>
            rove(
              event,
              [...event.currentTarget.querySelectorAll('tbody td:not(.answer)')],
              rows.length,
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
              {rows.map(({ user }) => (
                <th key={user} scope="col">
                  <Letters sequence={user} />
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((row) => (
              <tr key={row.user}>
                <th scope="row" class="pick">
                  <Letters sequence={row.user} />
                </th>
                <td class="answer">
                  <Letters sequence={row.best} />
                </td>
                {rows.map(({ user }) => square(row, user))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <Legend name={tableName(data)} />
    </figure>
  );
}

/** By the figure as it is shown, so that equal figures have equal shades. */
function shadeOf(figure: string): number {
  return Math.min(SHADES - 1, Math.floor((Number(figure.replace(/[<>]/, '')) / 100) * SHADES));
}

function describe(user: Sequence, computer: Sequence, [loses, wins]: Cell): string {
  const draws = Math.max(0, 1 - wins - loses);
  return `${computer} beats ${user} in ${percent(wins, 2)} of games, draws ${percent(draws, 2)} and loses ${percent(loses, 2)}`;
}

/** Narrower than chips, for a heading. */
function Letters({ sequence }: { readonly sequence: Sequence }): VNode {
  return (
    <span class="letters">
      {coloursOf(sequence).map((colour, index) => (
        <span key={index} class={nameColour(colour)}>
          {colour}
        </span>
      ))}
    </span>
  );
}

function Legend({ name }: { readonly name: string }): VNode {
  return (
    <p class="legend">
      <span>
        The reply wins 0%{' '}
        <span class="scale">
          {range(SHADES).map((shade) => (
            <i key={shade} class={`shade-${shade}`} />
          ))}
        </span>{' '}
        100%
      </span>
      <span>
        <i class="best" /> Best reply
      </span>
      <a href={`/tables/${name}.csv`} download={`same-deal-odds-${name}.csv`}>
        This table as CSV
      </a>
    </p>
  );
}
