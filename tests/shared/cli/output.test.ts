import { expect, onTestFinished, test, vi } from 'vitest';
import { passOnStderr, showProgress } from '../../../src/shared/cli/output.ts';

test('progress never erases part of a line that another program wrote', () => {
  const { isTTY } = process.stderr;
  process.stderr.isTTY = true;
  const write = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
  onTestFinished(() => {
    process.stderr.isTTY = isTTY;
    write.mockRestore();
  });
  showProgress('1');
  passOnStderr(Buffer.from('half'));
  showProgress('2');
  passOnStderr(Buffer.from(' a line\n'));
  showProgress('3');
  showProgress('');
  const written = write.mock.calls.map(([text]) => text).join('');
  expect(written.split('\r\u001B[K')).toEqual(['', '1', 'half a line\n', '3', '']);
});
