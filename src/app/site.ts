import { spriteMarkup } from '../cards/ui/sprite.tsx';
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
  return { menu, otherGames, sprite: spriteMarkup };
}
