import type { VNode } from 'preact';
import { capitalise } from '../../words.ts';
import { Select } from '../setting.tsx';
import { type Playback, SPEEDS } from './use-playback.ts';
import { useScrub } from './use-scrub.ts';

const ICONS = {
  play: 'M8 5l11 7-11 7z',
  pause: 'M7 5h4v14H7zM13 5h4v14h-4z',
  back: 'M15 5l1.8 1.8L11.6 12l5.2 5.2L15 19l-7-7z',
  next: 'M9 5L7.2 6.8 12.4 12l-5.2 5.2L9 19l7-7z',
  end: 'M6 6l9 6-9 6zM16 6h2.5v12H16z',
};

export function PlaybackControls({ playback }: { readonly playback: Playback }): VNode {
  const { unit, length, position, playing, speed, seek } = playback;
  const scrub = useScrub(playback);
  const place = `${capitalise(unit)} ${position} of ${length}`;
  return (
    <fieldset class="controls scripted" aria-label="Replay controls">
      <div class="scrubber">
        <div class="track">
          <input
            type="range"
            min={0}
            max={length}
            value={position}
            aria-label={capitalise(unit)}
            aria-valuetext={place}
            onInput={({ currentTarget }) => seek(currentTarget.valueAsNumber)}
          />
          <div class="touch-cover" {...scrub} />
        </div>
        <span aria-hidden="true">{place}</span>
      </div>
      <Control icon="back" label={`Previous ${unit}`} onClick={() => seek(position - 1)} />
      <Control
        icon={playing ? 'pause' : 'play'}
        label={playing ? 'Pause' : 'Play'}
        onClick={playback.toggle}
      />
      <Control icon="next" label={`Next ${unit}`} onClick={() => seek(position + 1)} />
      <Control icon="end" label="Skip to the end" onClick={() => seek(length)} />
      <Select label="Speed" options={SPEEDS} value={speed} onChange={playback.setSpeed} />
    </fieldset>
  );
}

function Control(props: { icon: keyof typeof ICONS; label: string; onClick: () => void }): VNode {
  return (
    <button
      type="button"
      class="icon"
      aria-label={props.label}
      title={props.label}
      onClick={props.onClick}
    >
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={ICONS[props.icon]} />
      </svg>
    </button>
  );
}
