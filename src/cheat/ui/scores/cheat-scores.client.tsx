import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { formatCount } from '../../../shared/figures.ts';
import { formatDate, pageQuery } from '../../../shared/ui/browser.ts';
import { type ApiResult, fetchJson } from '../../../shared/ui/client.ts';
import { hydrateIsland } from '../../../shared/ui/island.tsx';
import { ProblemNote } from '../../../shared/ui/problem.tsx';
import { bind, type Option, Switch } from '../../../shared/ui/setting.tsx';
import { TextField } from '../../../shared/ui/text-field.tsx';
import type { ScorePage, ScoreRow } from '../../schemas.ts';
import { CACHED_SCORES_SECONDS } from '../../score.ts';
import { LEVEL_OPTIONS } from '../wording.ts';
import { findOwnScore, hasNewScore, isOwnScore, offsetOf, PAGE_SIZE } from './own-score.ts';
import { OwnWins } from './own-wins.tsx';
import { ScoreTable, type WinRow } from './score-table.tsx';

type ScoreFilter = Readonly<Record<'level' | 'sort' | 'name' | 'offset', string>>;

const FIRST_SEARCH: ScoreFilter = { level: 'normal', sort: 'turns', name: '', offset: '0' };
const TYPING_DELAY_MS = 250;
const SORT_OPTIONS: readonly Option<string>[] = [
  ['turns', 'Fewest turns'],
  ['cheats', 'Most cheats'],
  ['largestCheat', 'Largest cheat'],
];

export function HighScores(): VNode {
  const [search, setSearch] = useState(FIRST_SEARCH);
  const [freshness, setFreshness] = useState<'live' | 'recent'>('recent');
  const [shown, setShown] = useState<{ answer: ApiResult<ScorePage>; search: ScoreFilter }>();
  const change = (changed: Partial<ScoreFilter>): void =>
    setSearch({ ...search, offset: '0', ...changed });

  useLayoutEffect(() => {
    const linked = [...pageQuery()].filter(([name]) => Object.hasOwn(FIRST_SEARCH, name));
    const first = { ...FIRST_SEARCH, ...Object.fromEntries(linked) };
    setSearch(first);
    // Jump to the visitor's own score, unless they have changed the search by then.
    if (linked.length === 0)
      void findOwnScore().then(
        (own) => own && setSearch((now) => (now === first ? { ...now, ...own } : now)),
      );
    // The link also asks for live scores, in case the browser's storage is off.
    if (hasNewScore() || pageQuery().get('freshness') === 'live') setFreshness('live');
  }, []);

  useEffect(() => {
    let isCurrent = true;
    async function load(): Promise<void> {
      const query = new URLSearchParams(search);
      history.replaceState(null, '', `?${query}`);
      const answer = await fetchJson<ScorePage>(
        `/api/cheat/scores?${query}&limit=${PAGE_SIZE}&freshness=${freshness}`,
      );
      if (!isCurrent) return;
      const total = answer.ok ? answer.value.total : 0;
      // A link may point past the end of a leaderboard that does have scores.
      if (total > 0 && Number(search.offset) >= total) change({ offset: String(offsetOf(total)) });
      else setShown({ answer, search });
    }
    const timer = setTimeout(load, search.name ? TYPING_DELAY_MS : 20);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [search, freshness]);

  // Scroll to the visitor's row only once, so that typing a name or sorting does not move the page.
  const hasShownOwn = useRef(false);
  useEffect(() => {
    const own = hasShownOwn.current ? null : document.querySelector('.scores [aria-current]');
    if (own && !search.name) own.scrollIntoView({ block: 'center' });
    hasShownOwn.current ||= own !== null;
  }, [shown]);

  function refresh(): void {
    setFreshness('live');
    setSearch({ ...search });
  }

  const problem = shown?.answer.ok === false ? shown.answer.problem : undefined;
  if (problem?.code === 'no-database') return <NoHighScores />;
  return (
    <div class="stack scripted">
      <div class="row">
        <Switch label="Level" options={LEVEL_OPTIONS} {...bind(search, 'level', change)} />
        <Switch label="Sort by" options={SORT_OPTIONS} {...bind(search, 'sort', change)} />
        <TextField
          name="name"
          label="Search by name"
          value={search.name}
          onInput={(name) => change({ name })}
        />
      </div>
      <ProblemNote problem={problem} onRetry={refresh} />
      {problem?.canRetry && <OwnWins />}
      {shown?.answer.ok && (
        <div class="panel stack">
          <ScoreTable
            headings={['Name', 'Winning play']}
            rows={shown.answer.value.scores.map(rowOf)}
          />
          <Pager
            page={shown.answer.value}
            search={shown.search}
            onTurn={(offset) => change({ offset: String(offset) })}
          />
          <p class="hint">
            Every win here was played on our server. Names are not verified.{' '}
            {freshness === 'recent' &&
              `A new score can take ${CACHED_SCORES_SECONDS / 60} minutes to show. `}
            <button type="button" class="quiet" onClick={refresh}>
              Refresh
            </button>
          </p>
        </div>
      )}
    </div>
  );
}

function rowOf(score: ScoreRow): WinRow {
  const { place, name, date, permalink, turns, wonByCheat } = score;
  const isOwn = isOwnScore(score);
  const heading = (
    <>
      {place}. <bdi>{name}</bdi>
    </>
  );
  const link = (
    <a href={`${new URL(permalink).pathname}#turn=${turns}`}>
      {wonByCheat ? 'A cheat' : 'Honest'}
      <span class="unseen">: watch {name} win</span>
    </a>
  );
  return { ...score, heading, hint: `${isOwn ? 'Yours, ' : ''}${formatDate(date)}`, link, isOwn };
}

function NoHighScores(): VNode {
  return (
    <div class="stack">
      <p class="note" role="status">
        This site has no database, so it keeps no high scores.
      </p>
      <OwnWins />
    </div>
  );
}

interface PagerProps {
  readonly page: ScorePage;
  readonly search: ScoreFilter;
  readonly onTurn: (offset: number) => void;
}

function Pager({ page, search, onTurn }: PagerProps): VNode {
  const offset = Number(search.offset);
  const end = offset + page.scores.length;
  const where = `at the ${search.level.toLowerCase()} level`;
  const none = search.name.trim()
    ? `No name matches that ${where}. Each level has its own table.`
    : `No scores ${where} yet. Yours could be the first.`;
  return (
    <div class="row spread">
      <p role="status">
        {page.scores.length > 0
          ? `${offset + 1} to ${end} of ${formatCount(page.total)} ${where}`
          : none}
      </p>
      {(offset > 0 || end < page.total) && (
        <p class="actions">
          <button
            type="button"
            disabled={offset === 0}
            onClick={() => onTurn(Math.max(0, offset - PAGE_SIZE))}
          >
            Previous
          </button>
          <button type="button" disabled={end >= page.total} onClick={() => onTurn(end)}>
            Next
          </button>
        </p>
      )}
    </div>
  );
}

hydrateIsland('cheat-scores', HighScores);
