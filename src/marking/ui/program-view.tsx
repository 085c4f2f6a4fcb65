import type { VNode } from 'preact';
import { formatPermalink } from '../../colours/links/permalink.ts';
import { formatTranscript } from '../../colours/transcript.ts';
import { Chips } from '../../colours/ui/chips.tsx';
import { listOf, plural } from '../../shared/words.ts';
import { type CheckCode, NOT_JUDGED, verdictOf } from '../learning/checks.ts';
import type { Example, ProgramReport } from '../learning/program.ts';
import { howOften } from '../learning/rows.ts';
import { Groupings } from './groupings.tsx';
import { HEADINGS } from './marking-view.tsx';

const TITLES: Readonly<Record<CheckCode, string>> = {
  runs: 'Running',
  obeys: 'The user’s pick',
  picks: 'The computer’s pick',
  deck: 'The pack',
  trick: 'Where tricks end',
  winner: 'Who wins each trick',
  score: 'The totals',
  outcome: 'The verdict',
  shuffle: 'The shuffle',
  forbidden: 'Forbidden functions',
  again: 'A second game',
};
const RESULTS = { fail: 'wrong', unsure: 'unsure', pass: 'right' } as const;
const MOST_ROWS = 400;

interface Props extends ProgramReport {
  /** Where a game can be watched, if anywhere. */
  readonly origin: string | undefined;
}

/** A program's result over many games: what failed first, then the rest, and one game that shows it. */
export function ProgramView({ games, checks, example, origin }: Props): VNode {
  const verdict = verdictOf(checks);
  const waiting = checks.filter(({ message }) => message === NOT_JUDGED);
  const waitingTitles = waiting.map(({ code }) => TITLES[code].toLowerCase());
  const judged = Object.keys(RESULTS).flatMap((result) =>
    checks.filter((check) => check.result === result && !waiting.includes(check)),
  );
  return (
    <section class="stack marking">
      <h2 tabIndex={-1} class={verdict}>
        {HEADINGS[verdict]} {games > 0 && <span class="hint">over {plural(games, 'game')}</span>}
      </h2>
      <ul class="checks">
        {judged.map((check) => (
          <li key={check.code}>
            <b class={RESULTS[check.result]}>
              <span role="img" aria-label={check.result}>
                {HEADINGS[RESULTS[check.result]].charAt(0)}
              </span>{' '}
              {TITLES[check.code]}
            </b>
            <span>
              {check.failed > 0 && <b>It failed {howOften(check, games)}. </b>}
              {check.message}
            </span>
          </li>
        ))}
      </ul>
      {waiting.length > 0 && (
        <p class="hint">Not judged until that is settled: {listOf(waitingTitles, 'and')}.</p>
      )}
      {verdict === 'right' && (
        <p class="hint">
          A slip that shows very seldom, or a slight bias in the shuffle, could still have been
          missed.
        </p>
      )}
      {example && <ExampleGame example={example} hasFailed={verdict === 'wrong'} origin={origin} />}
    </section>
  );
}

function ExampleGame({
  example,
  hasFailed,
  origin,
}: {
  readonly example: Example;
  readonly hasFailed: boolean;
  readonly origin: string | undefined;
}): VNode {
  const { code, rows, row, given, trick, stated, game } = example;
  const shown = rows
    .map((text, index) => ({ text: text.replace(/\s+/g, ' ').trim(), isFault: index + 1 === row }))
    .filter(({ text }) => text)
    .slice(0, MOST_ROWS);
  return (
    <>
      <h3>{hasFailed ? 'One game that failed' : 'One run, for you to judge'}</h3>
      {game ? (
        <p>
          User <Chips sequence={game.user} /> against <Chips sequence={game.computer} />.{' '}
          {origin !== undefined && <a href={origin + formatPermalink(game)}>Watch it played</a>}
        </p>
      ) : (
        given && (
          <p>
            The pick was <Chips sequence={given} />.
          </p>
        )
      )}
      {game && stated && (code === 'trick' || code === 'winner') && (
        <Groupings stated={stated} game={game} trick={trick} sure />
      )}
      <div class="outputs">
        <figure class="stack">
          <figcaption class="hint">What the program printed</figcaption>
          <pre>
            {shown.map(({ text, isFault }, index) =>
              isFault ? <mark key={index}>{`${text}\n`}</mark> : `${text}\n`,
            )}
            {shown.length === 0 && '(nothing)'}
          </pre>
        </figure>
        {game && code !== 'obeys' && (
          <figure class="stack">
            <figcaption class="hint">The same pack, played by the rules</figcaption>
            <pre>{formatTranscript(game)}</pre>
          </figure>
        )}
      </div>
    </>
  );
}
