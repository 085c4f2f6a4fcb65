import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Cell, HeatData, HeatRow } from '../../colours/heat-data.ts';
import type { Sequence } from '../../colours/sequence.ts';
import { percent } from '../../util/figures.ts';
import { Chips } from '../colours/chips.tsx';
import { expectOwnGame } from '../colours/tally.tsx';
import { dealLink } from '../colours/wording.ts';
import { useHydrated } from '../site/browser.ts';
import { classes } from '../site/classes.ts';
import { rove } from '../site/rove.ts';

export const SHADES = 9;

/** From 0, the user's sure win, to 8, the computer's. Draws count half to each. */
function shadeOf([user, computer]: Cell): number {
  return Math.min(SHADES - 1, Math.floor(((1 + computer - user) / 2) * SHADES));
}

export function HeatTable({ data }: { readonly data: HeatData }): VNode {
  const { length, scoring, rows } = data;
  // Once hydrated, the table is one tab stop, and arrow keys move within it.
  const [stop, setStop] = useState(`${rows[0]?.user} ${rows[1]?.user}`);
  const hydrated = useHydrated();

  const cell = ({ user, best, cells }: HeatRow, computer: Sequence): VNode => {
    const chances = cells[computer];
    if (!chances) return <td key={computer} />;
    const isBest = computer === best;
    const figure = percent(chances[1], length === 3 ? 1 : 0).slice(0, -1);
    const label = `${figure}: ${computer} beats ${user} in ${percent(chances[1], 2)} of games and loses ${percent(chances[0], 2)}${isBest ? '. Best reply' : ''}`;
    const place = `${user} ${computer}`;
    return (
      <td key={computer} class={classes(`shade-${shadeOf(chances)}`, isBest && 'best')}>
        <a
          href={dealLink({ user, computer, scoring })}
          rel="nofollow"
          aria-label={label}
          title={label.slice(figure.length + 2)}
          tabIndex={hydrated && place !== stop ? -1 : undefined}
          onClick={expectOwnGame}
          onFocus={() => setStop(place)}
        >
          {figure}
        </a>
      </td>
    );
  };

  return (
    <div class="scroller">
      <table
        class={`heat length-${length}`}
        onKeyDown={(event) =>
          rove(event, [...event.currentTarget.querySelectorAll('tbody td')], rows.length)
        }
      >
        <caption>
          How often the reply (across) beats your pick (down), in per cent, by {scoring}
        </caption>
        <thead>
          <tr>
            <td />
            {rows.map(({ user }) => (
              <th key={user} scope="col">
                <Chips sequence={user} />
                <span class="unseen">{user}</span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row.user}>
              <th scope="row">
                <Chips sequence={row.user} />
                <span class="unseen">{row.user}</span>
              </th>
              {rows.map(({ user }) => cell(row, user))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
