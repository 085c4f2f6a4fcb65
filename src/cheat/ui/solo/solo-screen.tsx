import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { dayOfGame } from '../daily/days.ts';
import { workOutDeal } from '../daily/use-deal.ts';
import { Room, untilOut } from '../play/room.tsx';
import type { GameConnection } from '../play/seat-screen.tsx';
import { OtherDeviceLink, SettingsForm, useSettings } from '../play/settings.tsx';
import { useBeats } from '../play/use-beats.ts';
import { Ending } from './ending.tsx';
import { carryOnLink, soloLink } from './links.ts';
import { nameSolo } from './saved-games.ts';
import type { SoloView } from './transport.ts';

interface Props {
  readonly view: SoloView;
  readonly isUnsaved: boolean | undefined;
  readonly connection: GameConnection;
}

/** A game against computer players, from the deal to the result. */
export function SoloScreen({ view, isUnsaved, connection }: Props): VNode {
  const settings = useSettings();
  const [isWatching, setWatching] = useState(false);
  const events = useMemo(
    () => (isWatching ? view.events : untilOut(view.events, [view.seat])),
    [view, isWatching],
  );
  const day = dayOfGame(view);
  // Par needs the expert, which is loaded now in case the network has gone by the end.
  useEffect(() => void (day && workOutDeal(day)), []);
  const pace = settings.pace.value;
  const beats = useBeats(events, { pace });
  const onWatch = events.length < view.events.length ? () => setWatching(true) : undefined;
  return (
    <Room
      title={isUnsaved ? 'Not being saved' : nameSolo(view)}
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
          {view.status !== 'finished' && <CarryOn view={view} />}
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

function CarryOn({ view: { id, code } }: { readonly view: SoloView }): VNode {
  if (!code) return <OtherDeviceLink path={soloLink(id)} />;
  return (
    <OtherDeviceLink path={carryOnLink(code)} label="This opens a copy of the game as it stands" />
  );
}
