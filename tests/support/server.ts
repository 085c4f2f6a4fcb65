import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { beforeAll, onTestFinished } from 'vitest';
import { envOf, newHome, scratchFolder } from './storage.ts';

export const COMMAND = fileURLToPath(new URL('../../build/cli/main.js', import.meta.url));

/** Runs a program to its end. */
export function runProgram(program, args, { input = '', env = {}, cwd } = {}) {
  return new Promise((resolve) => {
    const options = { env: { ...process.env, ...env }, cwd, maxBuffer: 2 ** 24 };
    const child = execFile(program, args, options, (error, stdout, stderr) =>
      resolve({ status: error?.code ?? 0, stdout, stderr }),
    );
    // A program that refuses early may never read its input.
    child.stdin.on('error', () => undefined).end(input);
  });
}

export const sameDeal = (args, options) =>
  runProgram(process.execPath, [COMMAND, ...args], options);

/** For a home's `env`: a script that runs first in the server, and in each of its threads. */
export const preloading = (script) => ({
  NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(script)}`,
});

/** Starts the built server on a free loopback port. */
async function serve(home, ...args) {
  const child = spawn(process.execPath, [home.command ?? COMMAND, 'serve', ...args], {
    env: { ...process.env, HOST: '', PORT: '0', ...envOf(home), ...home.env },
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  const exited = once(child, 'exit');
  const lines = [];
  const log = [];
  createInterface(child.stderr).on('line', (line) => log.push(line));
  await once(
    createInterface(child.stdout).on('line', (line) => lines.push(line)),
    'line',
  );
  const origin = /http:\S+/.exec(lines[0])[0];
  const stop = async (signal = 'SIGTERM') => {
    child.kill(signal);
    return (await exited)[0];
  };
  return {
    origin,
    lines,
    log,
    pid: child.pid,
    stop,
    call: (path, init) => fetch(new URL(path, origin), init),
  };
}

/** A server that lasts until the end of the test. */
export async function serveForTest(home, ...args) {
  const server = await serve(home, ...args);
  onTestFinished(() => server.stop());
  return server;
}

/** A server with empty storage for the whole test file. */
export function useServer(...args) {
  const folder = scratchFolder();
  const server = {};
  beforeAll(async () => {
    server.home = await newHome(folder);
    Object.assign(server, await serve(server.home, ...args));
    return () => server.stop();
  });
  return server;
}
