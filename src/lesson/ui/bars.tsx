import type { VNode } from 'preact';
import type { Scoring } from '../../colours/match-up.ts';
import { bestReply } from '../../colours/odds/best-reply.ts';
import { allSequences, type Sequence } from '../../colours/sequence.ts';
import { PICK_LENGTH } from '../lesson.ts';
import { gamesIn, sumOutcomes } from '../outcomes.ts';
import { type Expectation, expectationOf } from '../results.ts';
import type { MatchUpResult, Outcomes } from '../schemas.ts';
import { useWords } from './languages/words.ts';
import { PickChips } from './pictures.tsx';
import { formatOutcomes } from './wording.ts';

const OUTCOMES = ['user', 'draw', 'computer'] as const;

interface Props {
  readonly heading: string;
  readonly results: readonly MatchUpResult[];
  readonly scoring: Scoring;
  readonly showsOdds?: boolean;
  readonly showsReplies?: boolean;
  /** The pick whose reply the class is still guessing. */
  readonly withheld?: Sequence | undefined;
}

export function RoundBars(props: Props): VNode {
  const { heading, results, scoring, showsOdds, showsReplies, withheld } = props;
  const words = useWords();
  const seenIn = (some: readonly MatchUpResult[]): Outcomes =>
    sumOutcomes(some.map((result) => result.outcomes));
  const expectedIn = (some: readonly MatchUpResult[]): Expectation | undefined =>
    showsOdds && some.length > 0 ? expectationOf(some, scoring) : undefined;
  const [all, expected] = [seenIn(results), expectedIn(results)];
  return (
    <section class="round">
      <h2>{heading}</h2>
      <p class="totals">
        {OUTCOMES.map((outcome) => (
          <span key={outcome} class={outcome}>
            {words.say(`game.total.${outcome}`, { count: all[outcome] })}
          </span>
        ))}
      </p>
      <Bar seen={all} expected={expected} />
      <p class="expected">
        {expected &&
          words.say('board.expected', {
            wins: words.range(expected.low, expected.high),
            games: gamesIn(all),
          })}
      </p>
      <ul class="picks">
        {allSequences(PICK_LENGTH).map((pick) => {
          const own = results.filter(({ user }) => user === pick);
          const seen = seenIn(own);
          return (
            <li key={pick}>
              <span class="pair">
                <PickChips of={pick} />
                {showsReplies && (
                  <>
                    {' '}
                    <span>{words.say('board.against')}</span>{' '}
                    {pick === withheld ? (
                      <b class="withheld">? ? ?</b>
                    ) : (
                      <PickChips of={bestReply(pick, scoring)} />
                    )}
                  </>
                )}
              </span>
              <Bar seen={seen} expected={expectedIn(own)} />
              <span class="share-won">
                {own.length > 0 &&
                  words.say('board.share', {
                    share: words.percent(seen.user / gamesIn(seen)),
                    games: gamesIn(seen),
                  })}
              </span>
            </li>
          );
        })}
      </ul>
    </section>
  );
}

/** A line on the bar marks the expected wins, and a box marks their likely range. */
function Bar({ seen, expected }: { seen: Outcomes; expected: Expectation | undefined }): VNode {
  const games = gamesIn(seen);
  const share = (count: number): string => `${games && (100 * count) / games}%`;
  return (
    <svg class="result-bar" role="img" aria-label={formatOutcomes(useWords(), seen)}>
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
