import * as v from 'valibot';
import { expect, test } from 'vitest';
import { readFields, textField } from '../../../src/shared/http/fields.ts';

const schema = v.strictObject({ houseRules: textField('The rules.', (text) => text) });

test.each(['houseRules', 'houserules', ' HOUSERULES '])(
  'a camelCase field is read from %j',
  (name) => {
    expect(readFields(schema, [[name, 'ours']])).toEqual({ houseRules: 'ours' });
  },
);

test('a near miss is told the field’s own spelling', () => {
  expect(() => readFields(schema, [['HOUSERULE', 'ours']])).toThrow('Did you mean "houseRules"?');
});
