import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { GameView } from '../../schemas.ts';
import { Room, untilOut } from '../play/room.tsx';
import type { GameConnection } from '../play/seat-screen.tsx';
import { OtherDeviceLink, SettingsForm, useSettings } from '../play/settings.tsx';
import { useBeats } from '../play/use-beats.ts';
import { Ending } from './ending.tsx';
import { soloLink } from './links.ts';
import { nameSolo } from './saved-games.ts';

interface Props {
  readonly view: GameView;
  readonly connection: GameConnection;
}

/** A game against computer players, from the deal to the result. */
export function SoloScreen({ view, connection }: Props): VNode {
  const settings = useSettings();
  const [isWatching, setWatching] = useState(false);
  const events = useMemo(
    () => (isWatching ? view.events : untilOut(view.events, [view.seat])),
    [view, isWatching],
  );
  const pace = settings.pace.value;
  const beats = useBeats(events, { pace });
  const onWatch = events.length < view.events.length ? () => setWatching(true) : undefined;
  return (
    <Room
      title={nameSolo(view)}
      view={view}
      events={events}
      beats={beats}
      hasRecap={pace === 0}
      timer={settings.timer.value}
      settings={settings}
      connection={connection}
      canSkip={isWatching}
      settingsForm={
        <>
          <SettingsForm settings={settings} />
          {view.status !== 'finished' && <OtherDeviceLink path={soloLink(view.id)} />}
        </>
      }
      ending={
        view.status === 'finished'
          ? (close) => <Ending view={view} onWatch={onWatch} onClose={close} />
          : undefined
      }
    />
  );
}
