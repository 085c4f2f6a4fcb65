import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { sortByCount } from '../../hand.ts';
import type { Seat } from '../../rules.ts';
import { eventsAt, handAt, sceneAt } from '../../scene.ts';
import type { GameView, SeenTurn } from '../../schemas.ts';
import type { Viewer } from '../../view.ts';
import { enableAudio, useSounds } from '../felt/sounds.ts';
import { IconButton, TopBar } from '../felt/top-bar.tsx';
import { ignoreRepeats } from '../ignore-repeats.ts';
import { linkWith } from '../rules/links.ts';
import { useAnnouncement } from './announcer.tsx';
import { Commentary } from './commentary.tsx';
import { KeyList, useKeys } from './keys.tsx';
import { Log } from './log.tsx';
import { recapOf } from './prompts.ts';
import { type ModeProps, SeatScreen } from './seat-screen.tsx';
import type { Settings } from './settings.tsx';
import { Sheet } from './sheet.tsx';
import { GAME_OVER } from './spoken.ts';
import type { BeatState } from './use-beats.ts';

interface RoomView
  extends Pick<GameView, 'rules' | 'events' | 'pile' | 'claim' | 'ranks' | 'awaiting'> {
  readonly seats: readonly { readonly name: string; readonly human: boolean }[];
  readonly seat: Viewer;
  readonly hand: GameView['hand'] | null;
}

interface Props extends ModeProps {
  readonly title: string;
  readonly view: RoomView;
  /** The turns to show, which may be fewer than the view has. */
  readonly events: readonly SeenTurn[];
  readonly beats: BeatState;
  /** True if turns go by too fast to read, so that the felt must sum them up. */
  readonly hasRecap: boolean;
  readonly settings: Settings;
  readonly settingsForm: VNode;
  /** Renders the result of a finished game, which appears after the last turn has been shown. */
  readonly ending: ((close: () => void) => VNode) | undefined;
  readonly canSkip: boolean;
  readonly onLeave?: () => void;
  /** This replaces the controls while the viewer has no move to make. */
  readonly children?: ComponentChildren;
}

/** The whole screen for one game, alone or with friends: the felt, its tools and their sheets. */
export function Room(props: Props): VNode {
  const { view, events, settings, ending, connection } = props;
  const { order, sound } = settings;
  const [sheet, setSheet] = useState<'log' | 'settings' | 'keys' | 'ending'>();
  const { beat, isCaughtUp, skip } = props.beats;
  const scene = sceneAt(events, view.rules, beat);
  const seating = { players: view.seats, viewer: view.seat };
  const own = { ...view, seat: view.seat ?? -1, hand: view.hand ?? [] };
  const hand = handAt(own, beat);
  const logProps = { events: eventsAt(events, beat), seating, called: connection.called };
  const hasEnded = ending !== undefined && isCaughtUp;
  const standby = props.canSkip ? (
    <ResultButton label="Skip to the result" onPress={skip} />
  ) : (
    props.children
  );
  const close = (): void => setSheet(undefined);
  useSounds(scene, sound.value === 1);
  useLayoutEffect(() => setSheet(hasEnded ? 'ending' : undefined), [hasEnded]);
  useAnnouncement(hasEnded && GAME_OVER);
  useKeys({ help: () => setSheet('keys') });

  function toggleSound(): void {
    enableAudio();
    sound.onChange(1 - sound.value);
  }

  return (
    <div class="card-room">
      <TopBar title={props.title} onLeave={props.onLeave}>
        <IconButton
          icon={sound.value ? 'sound' : 'silent'}
          label="Sound"
          pressed={sound.value === 1}
          onClick={toggleSound}
        />
        <IconButton icon="log" label="Turns so far" onClick={() => setSheet('log')} />
        <IconButton icon="settings" label="Settings" onClick={() => setSheet('settings')} />
      </TopBar>
      {/* This comes first, so that what happened is announced before what is asked. */}
      <Commentary {...logProps} events={events} rules={view.rules} beat={beat} />
      <SeatScreen
        {...props}
        scene={scene}
        seating={seating}
        hand={order.value ? sortByCount(hand) : hand}
        context={own}
        awaiting={isCaughtUp ? view.awaiting : null}
        recap={props.hasRecap ? recapOf(logProps.events, seating) : ''}
        hasEnded={hasEnded}
        isCovered={sheet !== undefined}
      >
        {hasEnded ? (
          <ResultButton label="Show the result" onPress={() => setSheet('ending')} />
        ) : (
          standby
        )}
      </SeatScreen>
      {sheet === 'log' && (
        <Sheet title="Turns so far" onClose={close}>
          <Log {...logProps} />
        </Sheet>
      )}
      {sheet === 'settings' && (
        <Sheet title="Settings" onClose={close}>
          {props.settingsForm}
          <a href={linkWith('/cheat/instructions', view.rules)} target="_blank" rel="noopener">
            How to play
          </a>
          <h3>Keys</h3>
          <KeyList />
        </Sheet>
      )}
      {sheet === 'keys' && (
        <Sheet title="Keys" onClose={close}>
          <KeyList />
        </Sheet>
      )}
      {sheet === 'ending' && ending?.(close)}
    </div>
  );
}

function ResultButton({ label, onPress }: { label: string; onPress: () => void }): VNode {
  return (
    <div class="moves">
      <button type="button" class="move laying" onClick={ignoreRepeats(onPress)}>
        {label}
      </button>
    </div>
  );
}

/** Cuts the events where the last of these seats went out. The server has played the rest. */
export function untilOut(
  events: readonly SeenTurn[],
  people: readonly Seat[],
): readonly SeenTurn[] {
  const outs = people.map((seat) => events.findIndex((it) => it.seat === seat && it.place));
  return outs.length === 0 || outs.includes(-1) ? events : events.slice(0, Math.max(...outs) + 1);
}
