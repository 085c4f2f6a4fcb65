import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Rules } from '../../house-rules.ts';
import { type Beat, beatsOf, sceneAt } from '../../scene.ts';
import type { SeenTurn } from '../../schemas.ts';
import { describeBeat, type Seating } from '../wording.ts';
import { Announcer, announce } from './announcer.tsx';

/** No more turns than these are read out at once. A round of ten skips and a lead is well within it. */
const MOST_TURNS = 20;

interface Props {
  readonly events: readonly SeenTurn[];
  readonly rules: Rules;
  readonly beat: Beat;
  readonly seating: Seating;
  /** The turn that the viewer last called. */
  readonly called: number | undefined;
}

/** Announces every beat once, including those that the felt jumps over. It opens with the last turn. */
export function Commentary({ events, rules, beat, seating, called }: Props): VNode {
  const said = useRef<Beat[]>();

  // The refusal of a call can arrive after the news of how the claim was settled.
  useLayoutEffect(() => {
    if (said.current?.some(({ turn, stage }) => turn === called && stage !== 'laid'))
      announce('Your call came too late.');
  }, [called]);

  useLayoutEffect(() => {
    const shown = beatsUpTo(events, beat);
    const missed = beat.turn - (said.current?.at(-1)?.turn ?? beat.turn);
    if (missed > MOST_TURNS) announce(`${missed - 1} turns went by.`);
    const fresh =
      said.current && missed <= MOST_TURNS
        ? shown.slice(said.current.length)
        : shown.filter(({ turn }) => turn === beat.turn);
    for (const each of fresh)
      announce(describeBeat(sceneAt(events, rules, each), seating, each.turn === called));
    said.current = shown;
  }, [beat.turn, beat.stage]);

  return <Announcer />;
}

function beatsUpTo(events: readonly SeenTurn[], { turn, stage }: Beat): Beat[] {
  const beats = beatsOf(events);
  return beats.slice(0, beats.findIndex((it) => it.turn === turn && it.stage === stage) + 1);
}
