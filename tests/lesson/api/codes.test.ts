import { expect, test } from 'vitest';
import { parseCode } from '../../../src/shared/codes.ts';
import { call, json } from '../../support/api.ts';
import { makeClass } from '../../support/classes.ts';
import { databaseOf, useStorage } from '../../support/storage.ts';

useStorage();

const inDigits = (text, numberingSystem) =>
  text.replace(/\d/g, (digit) => Number(digit).toLocaleString('en', { numberingSystem }));

test('a code is read in the decimal digits of every script, alone or in a link', () => {
  const systems = Intl.supportedValuesOf('numberingSystem').filter((system) =>
    /^\p{Nd}+$/u.test(inDigits('0123456789', system)),
  );
  expect(systems).toEqual(expect.arrayContaining(['arab', 'arabext', 'deva', 'adlm']));
  for (const system of systems) {
    for (const code of ['K01234', 'K56789']) {
      for (const before of ['', 'deal.test/join/', 'https://deal.test/t/'])
        expect(parseCode(before + inDigits(code, system), 'table'), system).toBe(code);
    }
  }
});

test('Persian digits open a class, and lead to a table', async () => {
  const db = await databaseOf();
  const { code } = await makeClass();
  await db.updateTable('classes').set({ code: 'K34679' }).where('code', '=', code).execute();
  expect((await json(call('/api/classes/K۳۴۶۷۹'))).code).toBe('K34679');
  expect((await json(call('/t/K۳۴۶۷۹.'))).detail).toContain('no table "K34679"');
  expect((await call('/t?code=K۳۴۶۷۹')).headers.get('location')).toBe('/t/K34679');
});
