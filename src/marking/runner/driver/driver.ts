import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { createInterface } from 'node:readline';
import { stopChildren } from './children.ts';
import { askPhp } from './php-server.ts';
import { RunningProgram } from './program.ts';
import type { Request, Turn } from './protocol.ts';

// The driver runs inside each sandbox. It starts the submission and relays its text, so that many
// games need only one sandbox. It judges nothing, so a submission that took it over could forge
// only its own output.

const DONE: Turn = { state: 'ended', output: '' };
let program: RunningProgram | undefined;

async function perform(request: Request): Promise<Turn> {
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

function refusal({ code }: NodeJS.ErrnoException): Turn {
  return {
    state: 'lacking',
    output: '',
    errors: `Its files could not be copied or run (${code}).`,
  };
}

// This signal would open Node's debugger to the submission.
process.on('SIGUSR1', () => undefined);
createInterface(process.stdin)
  .on('line', async (line) => {
    const turn = await perform(JSON.parse(line)).catch(refusal);
    process.stdout.write(`${JSON.stringify(turn)}\n`);
  })
  .on('close', () => {
    stopChildren();
    process.exit();
  });
