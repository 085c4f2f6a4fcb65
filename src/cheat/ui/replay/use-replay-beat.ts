import { useLayoutEffect, useState } from 'preact/hooks';
import { at, sum } from '../../../shared/lists.ts';
import { type Playback, usePlayback } from '../../../shared/ui/playback/use-playback.ts';
import { type Beat, type BeatStage, DEAL, stagesOf } from '../../scene.ts';
import type { SeenTurn } from '../../schemas.ts';
import { weightOf } from '../felt/pace.ts';

/** A replay is slower than a live game, since there is more to read. */
const PACE_MS = 1000;

/**
 * A replay steps by turns. It runs through each turn's beats while playing, and shows one when
 * paused.
 */
export function useReplayBeat(events: readonly SeenTurn[]): { beat: Beat; playback: Playback } {
  const playback = usePlayback('turn', events.length, (turn) => lengthOf(events[turn - 1]));
  const { position: turn, playing, speed } = playback;
  const [shown, setShown] = useState({ turn, step: 0 });
  const event = events[turn - 1];
  const step = shown.turn === turn ? shown.step : 0;
  const stages = stagesAt(event);

  useLayoutEffect(() => {
    if (!playing) return setShown({ turn, step: stages.indexOf(stillOf(event)) });
    if (step + 1 >= stages.length) return undefined;
    const pause = (PACE_MS * weightOf(at(stages, step), event)) / speed;
    const timer = setTimeout(() => setShown({ turn, step: step + 1 }), pause);
    return () => clearTimeout(timer);
  }, [turn, step, playing, speed]);

  return { beat: { turn, stage: playing ? at(stages, step) : stillOf(event) }, playback };
}

function stagesAt(event: SeenTurn | undefined): BeatStage[] {
  return event ? stagesOf(event) : [DEAL.stage];
}

function lengthOf(event: SeenTurn | undefined): number {
  return PACE_MS * sum(stagesAt(event).map((stage) => weightOf(stage, event)));
}

/** Returns the beat to show for a turn while the replay is paused. */
function stillOf(event: SeenTurn | undefined): BeatStage {
  return event?.call ? 'shown' : at(stagesAt(event), 0);
}
