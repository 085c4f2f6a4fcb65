import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { sortByCount } from '../../cheat/hand.ts';
import { eventsAt, handAt, sceneAt } from '../../cheat/scene.ts';
import type { GameView, SeenTurn } from '../../cheat/schemas.ts';
import { publicLink } from '../site/browser.ts';
import { ShareLink } from '../site/share-link.tsx';
import { Ending } from './ending.tsx';
import { once } from './once.ts';
import { Commentary, Log } from './play/log.tsx';
import { type Connection, SeatScreen } from './play/seat-screen.tsx';
import { SettingsForm, useSettings } from './play/settings.tsx';
import { Sheet } from './play/sheet.tsx';
import { useBeats } from './play/use-beats.ts';
import { useSounds, wakeSound } from './table/sounds.ts';
import { Tool, TopBar } from './table/top-bar.tsx';
import { tableLink } from './table-links.ts';
import { nameGame } from './wording.ts';

interface Props {
  readonly view: GameView;
  readonly connection: Connection;
}

/** A game against computer players, from the deal to the result. */
export function SoloScreen({ view, connection }: Props): VNode {
  const settings = useSettings();
  const { pace, timer, order, sound } = settings;
  const [sheet, setSheet] = useState<'log' | 'settings' | 'ending'>();
  const [isWatching, setWatching] = useState(false);
  const events = useMemo(() => (isWatching ? view.events : untilOut(view)), [view, isWatching]);
  const { beat, isCaughtUp, skip } = useBeats(events, pace.value);
  const scene = sceneAt(events, view.rules, beat);
  const seating = { sitters: view.seats, viewer: view.seat };
  const hand = handAt(view, beat);
  const told = { events: eventsAt(events, beat), seating, called: connection.called };
  const hasEnded = view.status === 'finished' && isCaughtUp;
  const close = (): void => setSheet(undefined);
  useSounds(scene, sound.value === 1);
  useLayoutEffect(() => setSheet(hasEnded ? 'ending' : undefined), [hasEnded]);

  function toggleSound(): void {
    wakeSound();
    sound.onChange(1 - sound.value);
  }

  return (
    <div class="card-room">
      <TopBar title={nameGame(view.level, view.rules)}>
        <Tool
          icon={sound.value ? 'sound' : 'silent'}
          label="Sound"
          pressed={sound.value === 1}
          onClick={toggleSound}
        />
        <Tool icon="log" label="Turns so far" onClick={() => setSheet('log')} />
        <Tool icon="settings" label="Settings" onClick={() => setSheet('settings')} />
      </TopBar>
      <SeatScreen
        scene={scene}
        seating={seating}
        hand={order.value ? sortByCount(hand) : hand}
        options={view}
        awaiting={isCaughtUp ? view.awaiting : null}
        connection={connection}
        timer={timer.value}
        isCovered={sheet !== undefined}
      >
        {(hasEnded || isWatching) && (
          <div class="moves">
            <button
              type="button"
              class="move laying"
              onClick={once(hasEnded ? () => setSheet('ending') : skip)}
            >
              {hasEnded ? 'Show the result' : 'Skip to the result'}
            </button>
          </div>
        )}
      </SeatScreen>
      <Commentary {...told} />
      {sheet === 'log' && (
        <Sheet title="Turns so far" onClose={close}>
          <Log {...told} />
        </Sheet>
      )}
      {sheet === 'settings' && (
        <Sheet title="Settings" onClose={close}>
          <SettingsForm settings={settings} />
          {!hasEnded && <CarryOn id={view.id} />}
        </Sheet>
      )}
      {sheet === 'ending' && view.status === 'finished' && (
        <Ending
          view={view}
          onWatch={events.length < view.events.length ? () => setWatching(true) : undefined}
          onClose={close}
        />
      )}
    </div>
  );
}

/** The game is over for a player once they are out, although the server has played the rest. */
function untilOut({ events, seat }: GameView): readonly SeenTurn[] {
  const out = events.findIndex((event) => event.seat === seat && event.place !== null);
  return out < 0 ? events : events.slice(0, out + 1);
}

function CarryOn({ id }: { readonly id: string }): VNode {
  return (
    <details>
      <summary>Carry on from another device</summary>
      <ShareLink
        label="Anyone with this link can move for you"
        url={publicLink(tableLink(id), {})}
      />
    </details>
  );
}
