import type { VNode } from 'preact';
import { PICK_LENGTH } from '../../classes/lesson.ts';
import { gamesIn, pool } from '../../classes/outcomes.ts';
import { type Expectation, expectationOf } from '../../classes/results.ts';
import type { Outcomes, Result } from '../../classes/schemas.ts';
import type { Scoring } from '../../colours/match-up.ts';
import { bestReply } from '../../colours/odds/best-reply.ts';
import { allSequences } from '../../colours/sequence.ts';
import { grouped, percent } from '../../util/figures.ts';
import { Chips } from '../colours/chips.tsx';
import { tellOutcomes } from './wording.ts';

interface Props {
  readonly heading: string;
  readonly results: readonly Result[];
  readonly scoring: Scoring;
  readonly showsOdds?: boolean;
  readonly showsReplies?: boolean;
}

/** One round: a bar for the class, and one for each pick. */
export function RoundBars({ heading, results, scoring, showsOdds, showsReplies }: Props): VNode {
  const seenIn = (some: readonly Result[]): Outcomes => pool(some.map((result) => result.outcomes));
  const expect = (some: readonly Result[]): Expectation | undefined =>
    showsOdds && some.length > 0 ? expectationOf(some, scoring) : undefined;
  const [all, expected] = [seenIn(results), expect(results)];
  return (
    <section class="round">
      <h2>{heading}</h2>
      <p class="totals">
        <span class="user">
          <b>{grouped(all.user)}</b> won
        </span>
        <span class="draw">
          <b>{grouped(all.draw)}</b> drawn
        </span>
        <span class="computer">
          <b>{grouped(all.computer)}</b> lost
        </span>
      </p>
      <Bar seen={all} expected={expected} />
      <p class="expected">
        {expected && `The odds expect ${tellSpread(expected)} wins in ${grouped(gamesIn(all))}.`}
      </p>
      <ul class="picks">
        {allSequences(PICK_LENGTH).map((pick) => {
          const own = results.filter(({ user }) => user === pick);
          const seen = seenIn(own);
          return (
            <li key={pick}>
              <span class="pair">
                <Chips sequence={pick} />
                {showsReplies && (
                  <>
                    {' '}
                    <span>met</span> <Chips sequence={bestReply(pick, scoring)} />
                  </>
                )}
              </span>
              <Bar seen={seen} expected={expect(own)} />
              <span class="share-won">
                {own.length > 0 &&
                  `${percent(seen.user / gamesIn(seen), 0)} of ${grouped(gamesIn(seen))}`}
              </span>
            </li>
          );
        })}
      </ul>
    </section>
  );
}

function tellSpread({ low, high }: Expectation): string {
  return low === high ? grouped(low) : `${grouped(low)} to ${grouped(high)}`;
}

/** Wins, draws and losses as shares of the games. The odds are a line, inside a box for luck. */
function Bar({
  seen,
  expected,
}: {
  readonly seen: Outcomes;
  readonly expected: Expectation | undefined;
}): VNode {
  const games = gamesIn(seen);
  const share = (count: number): string => `${games && (100 * count) / games}%`;
  return (
    <svg class="result-bar" role="img" aria-label={tellOutcomes(seen)}>
      <rect class="computer" width={share(games)} height="100%" />
      <rect class="draw" width={share(seen.user + seen.draw)} height="100%" />
      <rect class="user" width={share(seen.user)} height="100%" />
      {expected && (
        <g class="odds">
          <rect
            x={share(expected.low)}
            width={share(expected.high - expected.low)}
            y="22%"
            height="56%"
          />
          <line
            x1={share(expected.outcomes.user)}
            x2={share(expected.outcomes.user)}
            y1="-8%"
            y2="108%"
          />
        </g>
      )}
    </svg>
  );
}
