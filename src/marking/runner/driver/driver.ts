import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { createInterface } from 'node:readline';
import { stopChildren } from './children.ts';
import { askPhp } from './php-server.ts';
import { RunningProgram } from './program.ts';
import type { DriverRequest, ProgramTurn } from './protocol.ts';
import { unavailable } from './protocol.ts';

// The driver runs inside each sandbox. It starts the submission and relays its text, so that many
// games need only one sandbox. It judges nothing, so a submission that took it over could forge
// only its own output.

const DONE: ProgramTurn = { state: 'ended', output: '' };
let program: RunningProgram | undefined;

async function perform(request: DriverRequest): Promise<ProgramTurn> {
  if (request.type === 'answer') return program?.answer(request.line) ?? DONE;
  program?.stop();
  if (request.type === 'page') return askPhp(request);
  if (request.type === 'start') {
    program = new RunningProgram(request);
    return program.nextTurn();
  }
  if (request.type === 'write') {
    mkdirSync(dirname(request.path), { recursive: true });
    writeFileSync(request.path, request.base64, { encoding: 'base64', mode: 0o755 });
  }
  return DONE;
}

// This signal would open Node's debugger to the submission.
process.on('SIGUSR1', () => undefined);
createInterface(process.stdin)
  .on('line', async (line) => {
    const turn = await perform(JSON.parse(line)).catch(({ code }: NodeJS.ErrnoException) =>
      unavailable(`Its files could not be copied or run (${code}).`),
    );
    process.stdout.write(`${JSON.stringify(turn)}\n`);
  })
  .on('close', () => {
    stopChildren();
    process.exit();
  });
