import type { VNode } from 'preact';
import { formatPercent, formatSigned } from '../../../shared/figures.ts';
import { at, range, sum } from '../../../shared/lists.ts';
import { Downloads } from '../../../shared/ui/charts/downloads.tsx';
import { type Option, Select } from '../../../shared/ui/setting.tsx';
import { formatLetters } from '../../faces.ts';
import type { Odds } from '../../odds/odds.ts';
import { reportOdds } from '../../odds/odds-report.ts';
import { facesOf, formatSupply } from '../../odds/supply.ts';
import { outcomeOf } from '../../score.ts';
import { allSequences, rivalsOf, type Sequence } from '../../sequence.ts';
import { formatPoints } from '../../transcript.ts';
import type { OddsSelection } from './selection.ts';

/** Margins rarer than this are left off the chart, where their bars would be too small to see. */
const LEAST_SHOWN = 0.0005;
const MOST_LABELS = 9;

const AXIS =
  'Your score less the computer’s, at the end. Left of 0 you lose, and right of it you win.';

interface Props {
  readonly selection: OddsSelection;
  /** This is undefined while the odds are being counted. */
  readonly odds: Odds | undefined;
  readonly onChoose: (user: Sequence, computer?: Sequence) => void;
}

export function Margins({ selection: { user, computer, supply }, odds, onChoose }: Props): VNode {
  const letters = (pick: Sequence): string => formatLetters(pick, facesOf(supply));
  const optionsOf = (picks: readonly Sequence[]): Option<Sequence>[] =>
    picks.map((pick) => [pick, letters(pick)]);
  const title = odds && `${letters(odds.user)} against ${letters(odds.computer)}`;
  return (
    <section class="columns" id="margins">
      <div class="stack">
        <h2>By how much?</h2>
        <div class="row scripted">
          <Select
            label="Your pick"
            options={optionsOf(allSequences(user.length))}
            value={user}
            onChange={(pick) => onChoose(pick)}
          />
          {computer && (
            <Select
              label="Reply"
              options={optionsOf(rivalsOf(user))}
              value={computer}
              onChange={(reply) => onChoose(user, reply)}
            />
          )}
        </div>
        <p>{odds ? `For ${title}, ${describeEndings(odds)}` : 'Not counted yet.'}</p>
      </div>
      <figure class="margins">
        {odds && (
          <>
            <MarginChart odds={odds} />
            <figcaption class="hint">
              {AXIS}
              <Downloads
                name={`margins-${letters(odds.user)}-${letters(odds.computer)}-${odds.scoring}-${odds.source}-${odds.size}`}
                title={`${title}: the margin in ${odds.scoring} after ${formatSupply(odds)}`}
                note={AXIS}
                picture={<MarginChart odds={odds} />}
                rows={() => reportOdds(odds).margins}
              />
            </figcaption>
          </>
        )}
      </figure>
    </section>
  );
}

function describeEndings({ margins, total, scoring }: Odds): string {
  const { lead, count } = margins.reduce((most, next) => (next.count > most.count ? next : most));
  const mean = sum(margins.map((margin) => (margin.lead * margin.count) / total));
  const ending =
    lead === 0
      ? 'a draw'
      : `${lead > 0 ? 'a win' : 'a loss'} by ${formatPoints(Math.abs(lead), scoring)}`;
  const gap = Math.abs(mean).toFixed(1);
  const finish =
    gap === '0.0' ? 'about level' : `${gap} ${scoring} ${mean > 0 ? 'ahead' : 'behind'}`;
  return `the commonest ending is ${ending}, in ${formatPercent(count / total)} of games. On average you finish ${finish}.`;
}

function MarginChart({ odds: { margins, total } }: { readonly odds: Odds }): VNode {
  const shown = margins.filter(({ count }) => count / total >= LEAST_SHOWN);
  const least = Math.min(-1, at(shown, 0).lead);
  const leads = range(Math.max(1, at(shown, shown.length - 1).lead) - least + 1).map(
    (step) => least + step,
  );
  const tallest = Math.max(...shown.map(({ count }) => count));
  const every = [1, 2, 5, 10, 20, 50].find((step) => leads.length / step <= MOST_LABELS) ?? 1;
  const across = (lead: number): string => `${(100 * (lead - least)) / leads.length}%`;
  return (
    <svg class="margin-chart" role="img" aria-label="The share of games that end with each margin">
      <line x1="0" x2="100%" y1="10%" y2="10%" />
      <text y="7%">{formatPercent(tallest / total)} of games</text>
      {shown.map(({ lead, count }) => (
        <rect
          key={lead}
          class={outcomeOf({ user: lead, computer: 0 })}
          x={across(lead + 0.08)}
          width={`${84 / leads.length}%`}
          y={`${88 - (78 * count) / tallest}%`}
          height={`${(78 * count) / tallest}%`}
        >
          <title>{`${formatSigned(lead)}: ${formatPercent(count / total, 2)}`}</title>
        </rect>
      ))}
      {leads
        .filter((lead) => lead % every === 0)
        .map((lead) => (
          <text key={lead} x={across(lead + 0.5)} y="98%" text-anchor="middle">
            {formatSigned(lead)}
          </text>
        ))}
    </svg>
  );
}
