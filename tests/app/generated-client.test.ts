import { copyFileSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect } from 'vitest';
import { runProgram, useServer } from '../support/server.ts';
import { scratchFolder } from '../support/storage.ts';
import { slowTest } from '../support/suite.ts';

const server = useServer();
const cwd = scratchFolder();

const STRICT = ['--strict', '--exactOptionalPropertyTypes', '--noUncheckedIndexedAccess'];

async function node(...args) {
  const { status, stdout, stderr } = await runProgram(process.execPath, args, { cwd });
  expect(status, stdout + stderr).toBe(0);
  return stdout;
}

slowTest(
  'a client made by openapi-typescript compiles strictly, and plays both games',
  async () => {
    symlinkSync(resolve('node_modules'), join(cwd, 'node_modules'), 'junction');
    copyFileSync('tests/fixtures/client/play.mts', join(cwd, 'play.mts'));
    const document = `${server.origin}/api/openapi.json`;
    await node('node_modules/openapi-typescript/bin/cli.js', document, '-o', 'api.d.ts');
    await node(
      'node_modules/typescript/bin/tsc',
      ...STRICT,
      '--module',
      'nodenext',
      '--types',
      'node',
      'play.mts',
    );
    expect(JSON.parse(await node('play.mjs', server.origin))).toEqual({
      outcome: 'draw',
      firstCard: 'QD',
      reply: 'RRB',
      verdict: 'right',
      code: 'bad-value',
      seed: 'hello',
    });
  },
);
