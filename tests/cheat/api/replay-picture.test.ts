import { h } from 'preact';
import { renderToString } from 'preact-render-to-string';
import { expect, test } from 'vitest';
import { ReplayPicture } from '../../../src/cheat/ui/replay/replay-picture.tsx';
import { call, json } from '../../support/api.ts';
import { useStorage } from '../../support/storage.ts';
import { dealt, finish } from '../../support/tables.ts';

useStorage();

test('a name that the font cannot draw gives way to its seat’s label', async () => {
  const { permalink } = await finish((await dealt(1, { seats: 6, ends: 'first-out' })).players);
  const replay = await json(call(`${permalink}.json`));
  const names = ['小明', 'Zoë Łęk', 'ليلى', 'Ada 🎉', 'Їжак Ωμ', 'Ԥa'];
  const seats = replay.seats.map((seat, index) => ({
    ...seat,
    name: names[index],
    place: index === 0 ? 1 : null,
  }));
  const picture = renderToString(h(ReplayPicture, { replay: { ...replay, seats } }));
  expect(picture).toContain('>Player 1 wins at Cheat<');
  expect(picture.match(/(?<=<text y="96"[^>]*>)[^<]+/g)).toEqual([
    'Player 1',
    'Zoë Łęk',
    'Player 3',
    'Player 4',
    'Їжак Ωμ',
    'Player 6',
  ]);
});
