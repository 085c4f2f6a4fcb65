import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { SEED_LIMIT } from '../../cards/seed.ts';
import { LEVELS, type Level } from '../../cheat/levels.ts';
import type { GameView } from '../../cheat/schemas.ts';
import { capitalise, plural } from '../../util/words.ts';
import { day, pageQuery } from '../site/browser.ts';
import { fetchJson } from '../site/client.ts';
import type { Fault } from '../site/fault.tsx';
import { FaultNote } from '../site/fault.tsx';
import { Switch } from '../site/setting.tsx';
import { TextField } from '../site/text-field.tsx';
import { forgetGame, noteGame, type SavedGame, savedGames, tableLink } from './saved-games.ts';
import { COMPANY, LEVEL_OPTIONS } from './wording.ts';

export function CheatMenu(): VNode {
  return (
    <div class="stack scripted">
      <NewGame />
      <SavedGames />
    </div>
  );
}

function NewGame(): VNode {
  const [level, setLevel] = useState<Level>('normal');
  const [seed, setSeed] = useState('');
  const [fault, setFault] = useState<Fault>();
  const [busy, setBusy] = useState(false);

  useLayoutEffect(() => {
    const query = pageQuery();
    setLevel(LEVELS.find((each) => each === query.get('level')?.toLowerCase()) ?? 'normal');
    setSeed(query.get('seed') ?? '');
  }, []);

  async function start(event?: Event): Promise<void> {
    event?.preventDefault();
    if (busy) return;
    setBusy(true);
    const answer = await fetchJson<GameView>('/api/cheat/games', { level, seed });
    setBusy(false);
    if (!answer.ok) return setFault(answer.fault);
    noteGame(answer.value);
    location.assign(tableLink(answer.value.id));
  }

  return (
    <form class="panel stack" onSubmit={start}>
      <h2>New game</h2>
      <Switch
        label="Level"
        name="level"
        options={LEVEL_OPTIONS}
        value={level}
        onChange={setLevel}
      />
      <p role="status">{COMPANY[level]}</p>
      <TextField
        name="seed"
        label="Seed (optional)"
        hint={`Up to ${SEED_LIMIT} characters. A chosen seed is for practice or a friend’s deal, and earns no high score.`}
        value={seed}
        invalid={fault?.field === 'seed'}
        onInput={setSeed}
      />
      <FaultNote fault={fault} onRetry={start} />
      <button type="submit" class="primary big" aria-disabled={busy}>
        Start the game
      </button>
    </form>
  );
}

function SavedGames(): VNode | null {
  const [games, setGames] = useState<readonly SavedGame[]>([]);
  useLayoutEffect(() => {
    // Back may bring this page out of the browser's cache, with a game played since.
    const refresh = (): void => setGames(savedGames());
    refresh();
    addEventListener('pageshow', refresh);
    return () => removeEventListener('pageshow', refresh);
  }, []);

  function forget({ id, finished }: SavedGame): void {
    if (!finished && !confirm('Forget this game? Only its link could bring it back.')) return;
    forgetGame(id);
    setGames(savedGames());
  }

  if (games.length === 0) return null;
  return (
    <section class="panel stack">
      <h2>Saved games</h2>
      <ul class="saved">
        {games.map((game) => (
          <li key={game.id}>
            <span>
              {capitalise(game.level)}, {plural(game.turns, 'turn')}{' '}
              <span class="hint">{day(game.date)}</span>
            </span>
            <a class="button" href={tableLink(game.id)}>
              {game.finished ? 'Result' : 'Resume'}
            </a>
            <button type="button" class="quiet" onClick={() => forget(game)}>
              Forget
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}
