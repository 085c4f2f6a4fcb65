import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { runProgram } from '../support/server.ts';
import { scratchFolder } from '../support/storage.ts';

const folder = scratchFolder();

test('the tests find a browser that is installed off the PATH, as on Windows', async () => {
  const chrome = join(folder, 'Google/Chrome/Application/chrome.exe');
  mkdirSync(dirname(chrome), { recursive: true });
  writeFileSync(chrome, '', { mode: 0o755 });
  const script = "import('./tests/support/programs.ts').then((it) => console.log(it.chromiumPath))";
  const env = { PATH: folder, CHROME_BIN: '', ProgramFiles: folder };
  const { stdout } = await runProgram(process.execPath, ['-e', script], { env });
  expect(stdout).toMatch(/chrome\.exe|\.app/);
});
