import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { BadInput } from '../../../shared/bad-input.ts';
import { bubblewrap } from './bubblewrap.ts';
import type { FileAccess, Isolation } from './isolation.ts';
import { DRIVER, Sandbox } from './sandbox.ts';
import { seatbelt } from './seatbelt.ts';

const SYSTEMS: Partial<
  Record<NodeJS.Platform, { make(view: FileAccess): Isolation; advice: string }>
> = {
  linux: {
    make: bubblewrap,
    advice:
      'Install Bubblewrap 0.8 or later, as with "sudo apt install bubblewrap". If it is there, this system or container may forbid the namespaces that it needs.',
  },
  darwin: { make: seatbelt, advice: 'Mark in a Linux virtual machine, with Bubblewrap.' },
};
const ELSEWHERE = 'Mark on Linux, with Bubblewrap. On Windows, "wsl --install" gives you Linux.';

/** Chooses this system's sandbox, and refuses to go on unless a test shows that it works. */
export async function chooseIsolation(
  view: FileAccess,
  platform = process.platform,
): Promise<Isolation> {
  const { make, advice = ELSEWHERE } = SYSTEMS[platform] ?? {};
  const isolation = make?.({ ...view, readable: [...view.readable, DRIVER] });
  const fault = isolation ? await faultOf(isolation) : 'This system has none.';
  if (isolation && !fault) return isolation;
  throw new BadInput(
    `Nothing was run, because there is no working sandbox. ${fault} ${advice} For your own code, or inside a container that is a sandbox already, give --no-sandbox.`,
  );
}

/** Why a sandbox does not work, if a program in it can read a file outside or cannot start. */
async function faultOf(isolation: Isolation): Promise<string | undefined> {
  const folder = mkdtempSync(join(tmpdir(), 'same-deal-'));
  const file = join(folder, 'outside');
  writeFileSync(file, 'seen');
  const sandbox = new Sandbox(isolation, () => ({ PATH: process.env['PATH'] }));
  const script = `fs.readFile(${JSON.stringify(file)}, (error) => process.exit(error ? 0 : 1))`;
  const words = [process.execPath, '--eval', script];
  let turn = await sandbox.ask({ type: 'start', words, cwd: '/', seconds: 20 });
  while (turn.state === 'waiting') turn = await sandbox.ask({ type: 'answer', line: null });
  await sandbox.close();
  rmSync(folder, { recursive: true });
  if (turn.status === 0) return undefined;
  return turn.errors?.replace('Its sandbox', 'It') || 'It does not hide your files.';
}
