import type { APIRoute } from 'astro';
import { FELT, ICONS } from '../../ui/offline/icons.ts';

function iconEntry(name: keyof typeof ICONS, purpose = 'any'): object {
  const { size } = ICONS[name];
  return { src: `/cheat/icons/${name}.png`, sizes: `${size}x${size}`, type: 'image/png', purpose };
}

export const GET: APIRoute = () =>
  Response.json({
    id: '/cheat',
    name: 'Same Deal: Cheat',
    short_name: 'Cheat',
    description: 'The bluffing card game, with a new deal every day. It plays with no network.',
    start_url: '/cheat',
    // A table of friends is under /t, and should open inside the app.
    scope: '/',
    display: 'standalone',
    background_color: FELT,
    theme_color: FELT,
    icons: [iconEntry('192'), iconEntry('512'), iconEntry('maskable', 'maskable')],
  });
