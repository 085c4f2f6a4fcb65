import type { VNode } from 'preact';
import { range } from '../../../../shared/lists.ts';
import { conwayNumber, overlaps } from '../../../odds/race.ts';
import { formatOdds, lettersOf, type Pair, StepTitle } from '../wording.tsx';

export function ConwayStep(pair: Pair): VNode {
  const [mine, theirs] = lettersOf(pair);
  return (
    <section class="columns even">
      <div class="stack">
        <StepTitle number={3}>Conway’s numbers give the odds</StepTitle>
        <p>
          John Conway found a way to do it by hand. Lay the end of one pick over the start of
          another. Score 1 if one toss fits, 2 if two do, 4 for three, and so on. The table does it
          all four ways.
        </p>
        <p>
          Overlapping yourself slows you down. Ending with your rival’s start steals from them. Take
          one from the other, and what is left counts for your rival:
        </p>
        <ConwaySums {...pair} />
        <p>
          So the race is <b>{formatOdds(pair)}</b>.
        </p>
        <details class="fold">
          <summary>Why does that work?</summary>
          <div class="stack">
            <p>
              Before every toss, a new gambler bets 1 that {mine} starts there, and lets the
              winnings ride while it fits. When the race ends, those still in hold twice the number
              of the winner over {mine}.
            </p>
            <p>
              The bets are fair, so on average they hold just what was staked: 1 for each toss. That
              is as true of a second crowd, betting on {theirs}. Set the two crowds’ averages equal,
              and out come the odds.
            </p>
            <p>With no rival, it gives the waits of step 1: twice a pick’s number over itself.</p>
          </div>
        </details>
      </div>
      <ConwayTable {...pair} />
    </section>
  );
}

export function ConwayTable(pair: Pair): VNode {
  const [mine, theirs] = lettersOf(pair);
  const worths = overlapLengths(mine).map((length) => 2 ** (length - 1));
  return (
    <table class="data conway">
      <thead>
        <tr>
          <th scope="col">End over start</th>
          {worths.map((worth) => (
            <th key={worth} scope="col">
              Worth {worth}
            </th>
          ))}
          <th scope="col">In all</th>
        </tr>
      </thead>
      <tbody>
        <Overlaps top={mine} bottom={mine} />
        <Overlaps top={mine} bottom={theirs} />
        <Overlaps top={theirs} bottom={theirs} />
        <Overlaps top={theirs} bottom={mine} />
      </tbody>
    </table>
  );
}

export function ConwaySums(pair: Pair): VNode {
  const [mine, theirs] = lettersOf(pair);
  return (
    <ul class="sums">
      <Sum pick={mine} rival={theirs} />
      <Sum pick={theirs} rival={mine} />
    </ul>
  );
}

function Sum({ pick, rival }: { pick: string; rival: string }): VNode {
  const [own, crossed] = [conwayNumber(pick, pick), conwayNumber(pick, rival)];
  return (
    <li>
      {pick} over itself, less {pick} over {rival}:{' '}
      <b>
        {own} − {crossed} = {own - crossed} for {rival}
      </b>
    </li>
  );
}

function overlapLengths({ length }: string): number[] {
  return range(length).map((index) => length - index);
}

function Overlaps({ top, bottom }: { top: string; bottom: string }): VNode {
  const fitting = overlaps(top, bottom);
  return (
    <tr>
      <th scope="row">
        <LetterStack top={top} joint="over" bottom={bottom} />
      </th>
      {overlapLengths(top).map((length) => {
        const fits = fitting.includes(length);
        return (
          <td key={length} class={fits ? 'fits' : undefined}>
            <LetterStack
              top={top.slice(-length)}
              joint={fits ? 'fits' : 'does not fit'}
              bottom={bottom.slice(0, length)}
            />
          </td>
        );
      })}
      <td>
        <b>{conwayNumber(top, bottom)}</b>
      </td>
    </tr>
  );
}

function LetterStack({ top, joint, bottom }: Record<'top' | 'joint' | 'bottom', string>): VNode {
  return (
    <span class="stacked">
      {top}
      <span class="unseen"> {joint} </span>
      <br />
      {bottom}
    </span>
  );
}
