import type { VNode } from 'preact';
import { beatsIn, eventsAt, sceneOf } from '../../cheat/scene.ts';
import type { GameView, SeenTurn } from '../../cheat/schemas.ts';
import { publicLink } from '../site/browser.ts';
import { type Option, Select, useSetting } from '../site/setting.tsx';
import { ShareLink } from '../site/share-link.tsx';
import { Ending } from './ending.tsx';
import { Felt } from './felt.tsx';
import { Log } from './log.tsx';
import { OwnSeat } from './own-seat.tsx';
import { tableLink } from './saved-games.ts';
import { PACES, useBeats } from './use-beats.ts';
import type { LiveGame } from './use-game.ts';
import { type Seating, seatingOf, tellPlay, tellSettling } from './wording.ts';

const TIMERS: readonly Option<number>[] = [
  [0, 'Never'],
  [3, '3 seconds'],
  [5, '5 seconds'],
  [10, '10 seconds'],
];

interface Props {
  readonly game: LiveGame;
  readonly view: GameView;
}

export function TableScreen({ game, view }: Props): VNode {
  const [pace, setPace] = useSetting('cheat-pace', PACES, 800);
  const [timer, setTimer] = useSetting('cheat-timer', TIMERS, 0);
  const { beat, skip } = useBeats(view.events, pace);
  const events = eventsAt(view.events, beat);
  const seating = seatingOf(view);
  const isCaughtUp = beat >= beatsIn(view.events);
  const news = newsOf(events, seating, game.called);

  return (
    <div class="columns cheat-table">
      {view.status === 'finished' && isCaughtUp ? (
        <Ending view={view} news={news.join(' ')} />
      ) : (
        <div class="stack">
          <Felt scene={sceneOf(events, view.rules)} names={seating.names} turn={events.length} />
          <div class="news" role="log" aria-label="What just happened">
            {news.map((line, index) => (
              <p key={beat - news.length + index}>{line}</p>
            ))}
          </div>
          <OwnSeat
            game={game}
            view={view}
            beat={beat}
            timer={game.fault ? 0 : timer}
            onSkip={isCaughtUp ? undefined : skip}
          />
        </div>
      )}
      <div class="stack">
        <Log events={events} seating={seating} called={game.called} />
        {view.status === 'playing' && (
          <section class="panel stack">
            <h2>Settings</h2>
            <div class="row">
              <Select label="Speed" options={PACES} value={pace} onChange={setPace} />
              <Select
                label="Pass by itself after"
                options={TIMERS}
                value={timer}
                onChange={setTimer}
              />
            </div>
            <details>
              <summary>Carry on from another device</summary>
              <ShareLink
                label="Anyone with this link can move for you"
                url={publicLink(tableLink(view.id), {})}
              />
            </details>
            <p>
              <a href="/cheat/instructions">How to play</a>
            </p>
          </section>
        )}
      </div>
    </div>
  );
}

/** The last two beats in words. A screen reader hears each as it is added. */
function newsOf(events: readonly SeenTurn[], seating: Seating, called?: number): string[] {
  const recent = events.slice(-2);
  return recent
    .flatMap((event, index) => {
      const turn = events.length - recent.length + index + 1;
      return [tellPlay(event, seating), tellSettling(event, seating, turn === called)];
    })
    .filter(Boolean)
    .slice(-2);
}
