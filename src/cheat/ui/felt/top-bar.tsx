import type { ComponentChildren, VNode } from 'preact';

const ICONS = {
  back: 'M15 5l-7 7 7 7',
  close: 'M6 6l12 12M18 6L6 18',
  log: 'M9 7h11M9 12h11M9 17h11M4.5 7h.01M4.5 12h.01M4.5 17h.01',
  pause: 'M9 6v12M15 6v12',
  settings:
    'M4 8h8m5 0h3M4 16h3m5 0h8M12 8a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0M7 16a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0',
  silent: 'M4 10v4h3l5 4V6l-5 4zM16 10l4 4M20 10l-4 4',
  sound: 'M4 10v4h3l5 4V6l-5 4zM15.5 9.5q2 2.5 0 5M18 7q4.5 5 0 10',
} as const;

function Icon({ name }: { readonly name: keyof typeof ICONS }): VNode {
  return (
    <svg class="line-icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}

interface IconButtonProps {
  readonly icon: keyof typeof ICONS;
  readonly label: string;
  readonly pressed?: boolean;
  readonly onClick: () => void;
}

export function IconButton({ icon, label, pressed, onClick }: IconButtonProps): VNode {
  return (
    <button
      type="button"
      class="tool"
      aria-label={label}
      title={label}
      aria-pressed={pressed}
      onClick={onClick}
    >
      <Icon name={icon} />
    </button>
  );
}

interface Props {
  readonly title: string;
  readonly onLeave?: (() => void) | undefined;
  readonly children?: ComponentChildren;
}

/** Replaces the site's masthead, which a full-screen game has no room for. */
export function TopBar({ title, onLeave, children }: Props): VNode {
  return (
    <div class="top-bar">
      <a href="/cheat" aria-label="Cheat menu" onClick={onLeave}>
        <Icon name="back" />
        Cheat
      </a>
      <p>{title}</p>
      {children}
    </div>
  );
}
