import { useLayoutEffect } from 'preact/hooks';
import { range } from '../../../shared/lists.ts';
import { useListeners } from '../../../shared/ui/use-listeners.ts';
import type { FeltScene } from '../../scene.ts';

// Every sound is synthesised, so there is nothing to download.

const VOLUME = 0.09;
const MOST_RIFFLED = 12;
/** The notes are frequencies in hertz. */
const TUNES = {
  call: [392, 587],
  bluff: [330, 262, 196],
  truth: [523, 784],
  out: [523, 659, 784, 1047],
} as const;

let audio: AudioContext | undefined;

/** A browser starts sound only from a tap or a key, so call this from one. */
export function enableAudio(): void {
  audio ??= new AudioContext();
  void audio.resume();
}

export function useSounds(scene: FeltScene, isOn: boolean): void {
  useListeners(isOn ? { click: enableAudio } : {});
  useLayoutEffect(() => {
    if (isOn && audio?.state === 'running' && !document.hidden) sound(audio, scene);
  }, [scene.turn, scene.stage]);
}

function sound(context: AudioContext, { stage, play }: FeltScene): void {
  if (!play) return;
  if (stage === 'laid') riffle(context, play.count, 0.07);
  else if (stage === 'called') chime(context, TUNES.call);
  else if (stage === 'shown') chime(context, play.call?.cheat ? TUNES.bluff : TUNES.truth);
  else if (play.place) chime(context, TUNES.out);
  else if (play.call) riffle(context, Math.min(play.call.pile, MOST_RIFFLED), 0.035);
}

function chime(context: AudioContext, notes: readonly number[]): void {
  for (const [index, frequency] of notes.entries()) {
    strike(new OscillatorNode(context, { type: 'triangle', frequency }), index * 0.1, 0.35);
  }
}

/** Plays a short burst of noise for each card, which sounds like a card landing on felt. */
function riffle(context: AudioContext, cards: number, gap: number): void {
  const buffer = context.createBuffer(1, context.sampleRate / 10, context.sampleRate);
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => Math.random() - 0.5),
    0,
  );
  for (const index of range(cards)) {
    strike(new AudioBufferSourceNode(context, { buffer, playbackRate: 0.4 }), index * gap, 0.08);
  }
}

/** Starts a source after a delay, and lets it die away. Both times are in seconds. */
function strike(source: AudioScheduledSourceNode, delay: number, length: number): void {
  const { context } = source;
  const start = context.currentTime + delay;
  const fade = new GainNode(context);
  fade.gain.setValueAtTime(VOLUME, start).exponentialRampToValueAtTime(0.001, start + length);
  source.connect(fade).connect(context.destination);
  source.start(start);
  source.stop(start + length);
}
