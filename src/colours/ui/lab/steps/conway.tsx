import type { VNode } from 'preact';
import { range } from '../../../../shared/lists.ts';
import { conwayNumber } from '../../../odds/race.ts';
import { formatOdds, lettersOf, type Pair, type StepProps, StepTitle } from '../wording.tsx';

export function ConwayStep({ pair, number }: StepProps): VNode {
  const [mine, theirs] = lettersOf(pair);
  return (
    <section class="columns even">
      <div class="stack">
        <StepTitle number={number}>Conway’s numbers give the odds</StepTitle>
        <p>
          For a fair coin, John Conway found a way to do it by hand. Lay the end of one pick over
          the start of another. Score 1 if one toss fits, 2 if two do, 4 for three, and so on. The
          table does it all four ways.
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
  const longest = Math.max(mine.length, theirs.length);
  const lengths = range(longest).map((index) => longest - index);
  return (
    <table class="data conway">
      <thead>
        <tr>
          <th scope="col">End over start</th>
          {lengths.map((length) => (
            <th key={length} scope="col">
              Worth {2 ** (length - 1)}
            </th>
          ))}
          <th scope="col">In all</th>
        </tr>
      </thead>
      <tbody>
        <Overlaps top={mine} bottom={mine} lengths={lengths} />
        <Overlaps top={mine} bottom={theirs} lengths={lengths} />
        <Overlaps top={theirs} bottom={theirs} lengths={lengths} />
        <Overlaps top={theirs} bottom={mine} lengths={lengths} />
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

interface OverlapProps {
  readonly top: string;
  readonly bottom: string;
  readonly lengths: readonly number[];
}

function Overlaps({ top, bottom, lengths }: OverlapProps): VNode {
  return (
    <tr>
      <th scope="row">
        <LetterStack top={top} joint="over" bottom={bottom} />
      </th>
      {lengths.map((length) => {
        if (length > Math.min(top.length, bottom.length)) return <td key={length} />;
        const fits = top.endsWith(bottom.slice(0, length));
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
