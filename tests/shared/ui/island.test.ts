import { expect, test, vi } from 'vitest';
import { hydrateIsland } from '../../../src/shared/ui/island.tsx';

test('a script that finds no island of its name says so', () => {
  vi.stubGlobal('document', { querySelector: () => null });
  expect(() => hydrateIsland('game', () => null)).toThrow('no island named "game"');
});
