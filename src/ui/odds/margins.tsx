import type { VNode } from 'preact';
import type { MatchUp } from '../../colours/match-up.ts';
import { bestReply } from '../../colours/odds/best-reply.ts';
import { type Odds, oddsOf } from '../../colours/odds/odds.ts';
import { outcomeOf } from '../../colours/score.ts';
import { allSequences, rivalsOf, type Sequence } from '../../colours/sequence.ts';
import { formatPoints } from '../../colours/transcript.ts';
import { percent } from '../../util/figures.ts';
import { at, range, sum } from '../../util/lists.ts';
import { justDealt } from '../colours/own-games.ts';
import { dealLink } from '../colours/wording.ts';
import { type Option, Select } from '../site/setting.tsx';

/** Margins rarer than this are left off the chart, where their bars would be too small to see. */
const LEAST_DRAWN = 0.0005;
const MOST_LABELS = 9;

const optionsOf = (sequences: readonly Sequence[]): Option<Sequence>[] =>
  sequences.map((it) => [it, it]);

/** The chosen square in words. It stays in view while the table is. */
export function Readout({ matchUp }: { readonly matchUp: MatchUp }): VNode {
  const { user, computer, scoring, probability } = oddsOf(matchUp);
  return (
    <div class="readout scripted">
      <p role="status">
        <b>
          {computer} beats {user} in {percent(probability.computer)}
        </b>{' '}
        of games, draws {percent(probability.draw)} and loses {percent(probability.user)}.
      </p>
      <a href="#margins">Margins</a>
      <a
        class="button primary"
        href={dealLink('/api/play', user, computer, scoring) + justDealt('named')}
        rel="nofollow"
      >
        Deal it
      </a>
    </div>
  );
}

export function Margins({
  matchUp,
  onChoose,
}: {
  readonly matchUp: MatchUp;
  readonly onChoose: (matchUp: MatchUp) => void;
}): VNode {
  const odds = oddsOf(matchUp);
  const { user, computer, scoring, margins, total } = odds;
  const commonest = margins.reduce((most, next) => (next.count > most.count ? next : most));
  const mean = sum(margins.map(({ lead, count }) => (lead * count) / total));
  const ending = (lead: number): string =>
    lead === 0
      ? 'a draw'
      : `${lead > 0 ? 'a win' : 'a loss'} by ${formatPoints(Math.abs(lead), scoring)}`;
  return (
    <section class="columns" id="margins">
      <div class="stack">
        <h2>By how much?</h2>
        <div class="row scripted">
          <Select
            label="Your pick"
            options={optionsOf(allSequences(user.length))}
            value={user}
            onChange={(pick) =>
              onChoose({ user: pick, computer: bestReply(pick, scoring), scoring })
            }
          />
          <Select
            label="Reply"
            options={optionsOf(rivalsOf(user))}
            value={computer}
            onChange={(reply) => onChoose({ ...matchUp, computer: reply })}
          />
        </div>
        <p>
          For {user} against {computer}, the commonest ending is {ending(commonest.lead)}, in{' '}
          {percent(commonest.count / total)} of games. On average you finish{' '}
          {Math.abs(mean).toFixed(1)} {scoring} {mean > 0 ? 'ahead' : 'behind'}.
        </p>
      </div>
      <MarginChart odds={odds} />
    </section>
  );
}

function MarginChart({ odds: { margins, total, scoring } }: { readonly odds: Odds }): VNode {
  const drawn = margins.filter(({ count }) => count / total >= LEAST_DRAWN);
  const least = Math.min(-1, at(drawn, 0).lead);
  const leads = range(Math.max(1, at(drawn, drawn.length - 1).lead) - least + 1).map(
    (step) => least + step,
  );
  const tallest = Math.max(...drawn.map(({ count }) => count));
  const every = [1, 2, 5, 10, 20].find((step) => leads.length / step <= MOST_LABELS) ?? 1;
  const across = (lead: number): string => `${(100 * (lead - least)) / leads.length}%`;
  return (
    <figure class="margins">
      <svg role="img" aria-label="The share of games that end with each margin">
        <line x1="0" x2="100%" y1="10%" y2="10%" />
        <text y="7%">{percent(tallest / total)} of games</text>
        {drawn.map(({ lead, count }) => (
          <rect
            key={lead}
            class={outcomeOf({ user: lead, computer: 0 })}
            x={across(lead + 0.08)}
            width={`${84 / leads.length}%`}
            y={`${88 - (78 * count) / tallest}%`}
            height={`${(78 * count) / tallest}%`}
          >
            <title>{`${signed(lead)}: ${percent(count / total, 2)}`}</title>
          </rect>
        ))}
        {leads
          .filter((lead) => lead % every === 0)
          .map((lead) => (
            <text key={lead} x={across(lead + 0.5)} y="98%" text-anchor="middle">
              {signed(lead)}
            </text>
          ))}
      </svg>
      <figcaption class="hint">
        Your {scoring} less the computer’s, at the end. Left of 0 you lose, and right of it you win.
      </figcaption>
    </figure>
  );
}

function signed(lead: number): string {
  return lead > 0 ? `+${lead}` : String(lead).replace('-', '−');
}
