import type { VNode } from 'preact';
import { publicLink } from '../../../shared/ui/browser.ts';
import { type Option, Switch, type SwitchProps, useSetting } from '../../../shared/ui/setting.tsx';
import { ShareLink } from '../../../shared/ui/share-link.tsx';
import { NORMAL_PACE } from '../felt/pace.ts';

const PACES: readonly Option<number>[] = [
  [1500, 'Slow'],
  [NORMAL_PACE, 'Normal'],
  [350, 'Fast'],
  [0, 'No pauses'],
];
const TIMERS: readonly Option<number>[] = [
  [2, '2 s'],
  [3, '3 s'],
  [5, '5 s'],
  [10, '10 s'],
  [0, 'Never'],
];
const ORDERS: readonly Option<number>[] = [
  [0, 'Rank'],
  [1, 'Most held'],
];
const SOUNDS: readonly Option<number>[] = [
  [0, 'Off'],
  [1, 'On'],
];

export type Settings = Readonly<Record<'timer' | 'pace' | 'order' | 'sound', SwitchProps<number>>>;

function useNumberSetting(
  name: string,
  label: string,
  options: readonly Option<number>[],
  initial: number,
): SwitchProps<number> {
  const [value, onChange] = useSetting(name, options, initial);
  return { label, name, options, value, onChange };
}

export function useSettings(): Settings {
  return {
    timer: useNumberSetting('cheat-timer', 'A claim passes by itself after', TIMERS, 3),
    pace: useNumberSetting('cheat-pace', 'Speed', PACES, NORMAL_PACE),
    order: useNumberSetting('cheat-order', 'Sort your hand by', ORDERS, 0),
    sound: useNumberSetting('cheat-sound', 'Sound', SOUNDS, 0),
  };
}

export function SettingsForm({ settings }: { readonly settings: Settings }): VNode {
  return (
    <>
      <Switch {...settings.timer} />
      <Switch {...settings.pace} />
      <Switch {...settings.order} />
    </>
  );
}

interface LinkProps {
  readonly path: string;
  readonly label?: string;
}

export function OtherDeviceLink({
  path,
  label = 'Anyone with this link can move for you',
}: LinkProps): VNode {
  return (
    <details>
      <summary>Carry on from another device</summary>
      <ShareLink label={label} url={publicLink(path, {})} />
    </details>
  );
}
