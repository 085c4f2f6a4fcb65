import { h } from 'preact';
import { renderToString } from 'preact-render-to-string';
import { expect, test } from 'vitest';
import { GamePicture } from '../../../src/colours/ui/game/game-picture.tsx';
import { json, post } from '../../support/api.ts';

test.each([
  ['Việt Ωμ Їжак ♥', 'Seed: Việt Ωμ Їжак ♥'],
  ['你好', 'From a seed'],
  ['مرحبا', 'From a seed'],
  ['party 🎉', 'From a seed'],
  ['private \uE000', 'From a seed'],
])('the picture for the seed %s says "%s"', async (seed, line) => {
  const game = await json(post('/api/play', { user: 'RBR', seed }));
  expect(renderToString(h(GamePicture, { game }))).toContain(`>${line}<`);
});
