import { h, type VNode } from 'preact';
import { spriteMarkup } from '../cards/ui/sprite.tsx';
import { InstallTags } from '../cheat/ui/offline/install-tags.tsx';
import { LAB_OPENER } from '../colours/links/pages.ts';
import type { MenuItem, Site } from '../shared/ui/site.ts';
import type { OptionalProduct } from './without.ts';

export function assembleSite(without: OptionalProduct | undefined): Site {
  const cheat: MenuItem = { label: 'Cheat', href: '/cheat', section: /^\/cheat/, target: '_top' };
  const otherGames = without === 'cheat' ? [] : [cheat];
  const menu: MenuItem[] = [
    { label: 'Colours', href: '/', section: /^\/($|(g|deal|ten|try)\b)/ },
    ...otherGames,
    { label: 'Why', href: LAB_OPENER, section: /^\/why/ },
    { label: 'Odds', href: '/odds', section: /^\/odds/ },
    { label: 'Class', href: '/class', section: /^\/class/, target: '_top' },
  ];
  // The dev server has no service worker, which would hide each change.
  const installTags = (pathname: string): VNode | null =>
    without !== 'cheat' && !import.meta.env?.DEV && cheat.section.test(pathname)
      ? h(InstallTags, {})
      : null;
  return { menu, otherGames, installTags, sprite: spriteMarkup };
}
