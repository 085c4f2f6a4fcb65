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
import { describeCall, type Seating } from '../wording.ts';
import { Commentary, Log } from './log.tsx';
import { type ModeProps, SeatScreen } from './seat-screen.tsx';
import type { Settings } from './settings.tsx';
import { Sheet } from './sheet.tsx';
import { type PaceOptions, useBeats } from './use-beats.ts';

interface RoomView
  extends Pick<GameView, 'rules' | 'events' | 'pile' | 'claim' | 'ranks' | 'awaiting'> {
  readonly seats: readonly { readonly name: string; readonly human: boolean }[];
  readonly seat: Viewer;
  readonly hand: GameView['hand'] | null;
}

interface Props extends ModeProps, PaceOptions {
  readonly title: string;
  readonly view: RoomView;
  /** The turns to show, which may be fewer than the view has. */
  readonly events: readonly SeenTurn[];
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
  const [sheet, setSheet] = useState<'log' | 'settings' | 'ending'>();
  const { beat, isCaughtUp, skip } = useBeats(events, props);
  const scene = sceneAt(events, view.rules, beat);
  const seating = { players: view.seats, viewer: view.seat };
  const own = { ...view, seat: view.seat ?? -1, hand: view.hand ?? [] };
  const hand = handAt(own, beat);
  const logProps = { events: eventsAt(events, beat), seating, called: connection.called };
  const hasEnded = ending !== undefined && isCaughtUp;
  const close = (): void => setSheet(undefined);
  useSounds(scene, sound.value === 1);
  useLayoutEffect(() => setSheet(hasEnded ? 'ending' : undefined), [hasEnded]);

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
      <SeatScreen
        {...props}
        scene={scene}
        seating={seating}
        hand={order.value ? sortByCount(hand) : hand}
        context={own}
        awaiting={isCaughtUp ? view.awaiting : null}
        recap={recapOf(props, seating)}
        isCovered={sheet !== undefined}
      >
        {hasEnded || props.canSkip ? (
          <div class="moves">
            <button
              type="button"
              class="move laying"
              onClick={ignoreRepeats(hasEnded ? () => setSheet('ending') : skip)}
            >
              {hasEnded ? 'Show the result' : 'Skip to the result'}
            </button>
          </div>
        ) : (
          props.children
        )}
      </SeatScreen>
      <Commentary {...logProps} />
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
        </Sheet>
      )}
      {sheet === 'ending' && ending?.(close)}
    </div>
  );
}

/** With pauses turned off a call is never shown, so this describes the last one in words. */
function recapOf({ events, pace }: Props, seating: Seating): string | undefined {
  const latest = events.findLast(({ settled }) => settled);
  return latest && pace === 0 ? describeCall(latest, seating) : undefined;
}

/** Cuts the events where the last of these seats went out. The server has played the rest. */
export function untilOut(
  events: readonly SeenTurn[],
  people: readonly Seat[],
): readonly SeenTurn[] {
  const outs = people.map((seat) => events.findIndex((it) => it.seat === seat && it.place));
  return outs.length === 0 || outs.includes(-1) ? events : events.slice(0, Math.max(...outs) + 1);
}
