import { expect, test } from 'vitest';
import { formatCsv, spreadsheetFile } from '../../src/shared/csv.ts';

test('a spreadsheet’s file keeps accents, commas and tabs in their cells, and formulas as text', async () => {
  const file = spreadsheetFile(formatCsv([{ name: 'Zoë, 🎉', sum: '=1+1', note: 'a\t=2', n: 3 }]));
  expect(Buffer.from(await file.arrayBuffer()).toString('utf16le')).toBe(
    '\uFEFFname\tsum\tnote\tn\r\nZoë, 🎉\t\'=1+1\t"a\t=2"\t3\r\n',
  );
});
