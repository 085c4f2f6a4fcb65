import { expect, test } from 'vitest';
import { CATALOGUES } from '../../../src/lesson/ui/languages/catalogues.ts';
import { parseCode } from '../../../src/shared/codes.ts';
import { call } from '../../support/api.ts';

test.each([
  ['/join', undefined, 'en'],
  ['/join', 'de-AT,de;q=0.9,en;q=0.8', 'de'],
  ['/join', 'pl, en;q=0.5, uk;q=0.7', 'uk'],
  ['/join', 'fr;q=0, pl', 'en'],
  ['/join?lang=ar', 'de', 'ar'],
  ['/join?LANG=es_MX', 'de', 'es'],
  ['/join?lang=constructor', 'de', 'de'],
  ['/class/board', 'fr-CA', 'fr'],
  ['/class/worksheet?lang=ar', undefined, 'ar'],
])('%s for a browser that asks for %s is in %s alone', async (path, accepted, code) => {
  const response = await call(path, { headers: accepted ? { 'accept-language': accepted } : {} });
  const html = await response.text();
  expect(response.headers.get('vary')).toBe('Accept-Language');
  expect(html).toContain(`<html lang="${code}" dir="${code === 'ar' ? 'rtl' : 'ltr'}"`);
  const loaded = Object.keys(CATALOGUES).filter((it) =>
    html.includes(CATALOGUES[it].messages['lesson.rule']),
  );
  expect(loaded).toEqual([code]);
});

test.each([
  ['/join KF6XYQ', '/join?code=KF6XYQ'],
  ['/join/kf6xyq/', '/join?code=kf6xyq'],
  ['/JOIN/KF6XYQ?lang=de', '/join?lang=de&code=KF6XYQ'],
  ['/joinKF6XYQ', '/join?code=KF6XYQ'],
  ['/Join', '/join'],
  ['/join.html?code=KF6XYQ', '/join?code=KF6XYQ'],
  ['/join//other.test/%', '/join?code=other.test%2F%25'],
])('%s, as typed, leads to %s', async (typed, location) => {
  const { status, headers } = await call(typed);
  expect([status, headers.get('location')]).toEqual([303, location]);
});

test.each([
  ' kf6-xyq ',
  'https://deal.test/join?code=KF6XYQ',
  'Join us: https://deal.test/join?lang=de&code=kf6xyq. See you!',
  'deal.test/join KF6 XYQ',
  'deal.test/Join/KF6XYQ',
  'https://deal.test/t/KF6XYQ#seat',
  '\u200fкF٦хуQ',
])('%j is read as a code', (typed) => {
  expect(parseCode(typed, 'class')).toBe('KF6XYQ');
});

test.each(['deal.test/join', '/join?code=KF6XYQ7', '/join/KF6XY'])('%j is not', (typed) => {
  expect(() => parseCode(typed, 'class')).toThrow('not a class code');
});
