import type { VNode } from 'preact';
import { formatDate } from '../../../shared/ui/browser.ts';
import { useStored } from '../../../shared/ui/use-stored.ts';
import { nameGame } from '../wording.ts';
import { ScoreTable, type WinRow } from './score-table.tsx';
import { storedWins, type Win } from './wins.ts';

/** Stands in for the high scores where the server has none to give. */
export function OwnWins(): VNode {
  const wins = useStored(storedWins) ?? [];
  return (
    <section class="panel stack">
      <h2>Your wins in this browser</h2>
      <ScoreTable headings={['Game', 'Replay']} rows={wins.map(rowOf)} />
      {wins.length === 0 && <p>None yet. Beat the computer, and the game will be listed here.</p>}
    </section>
  );
}

function rowOf(win: Win): WinRow {
  const { level, rules, turns, date, replay } = win;
  const link = replay ? (
    <a href={replay}>
      Watch<span class="unseen"> your win in {turns} turns</span>
    </a>
  ) : (
    'Too long for a link'
  );
  return { ...win, heading: nameGame(level, rules), hint: formatDate(date), link };
}
