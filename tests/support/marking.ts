import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { BlobReader, Uint8ArrayWriter, ZipWriter } from '@zip.js/zip.js/lib/zip-core-custom.js';
import { test } from 'vitest';
import { fixtureText } from './fixtures.ts';
import { bubblewrapPath } from './programs.ts';
import { sameDeal } from './server.ts';
import { scratchFolder } from './storage.ts';
import { isFull } from './suite.ts';

/** A right program, which takes its pick on three lines. */
export const PYTHON = fixtureText('submissions/python-right/game.py');

/** For a test that needs the sandbox, and any other programs. */
export const markingTest = (...programs) =>
  test.skipIf(![bubblewrapPath, ...programs].every(Boolean));
export const slowMarkingTest = (...programs) => markingTest(isFull, ...programs);

/** Gives a function that writes files, by their paths, into a new folder. */
export function useFolders() {
  const root = scratchFolder();
  return (files = {}) => {
    const folder = join(root, `${readdirSync(root).length}`);
    mkdirSync(folder);
    for (const [name, content] of Object.entries(files)) {
      mkdirSync(dirname(join(folder, name)), { recursive: true });
      writeFileSync(join(folder, name), content);
    }
    return folder;
  };
}

export async function zipOf(files, options = {}) {
  const zip = new ZipWriter(new Uint8ArrayWriter(), {
    useWebWorkers: false,
    filenameValidation: 'tolerant',
    ...options,
  });
  for (const [name, content] of Object.entries(files))
    await zip.add(name, new BlobReader(new Blob([content])));
  return Buffer.from(await zip.close());
}

/** Each row has its checks by code, and as `result` its verdict with the codes that failed. */
export async function mark(args, options) {
  const { status, stdout, stderr } = await sameDeal(['mark', '--json', ...args], options);
  if (!stdout) throw new Error(stderr);
  const rows = JSON.parse(stdout).map((row) => ({
    ...row,
    ...Object.fromEntries(row.checks.map((check) => [check.code, check])),
    result: [
      row.verdict,
      ...row.checks.filter((it) => it.result === 'fail').map((it) => it.code),
    ].join(' '),
  }));
  return {
    status,
    stderr,
    rows,
    results: Object.fromEntries(rows.map((row) => [row.submission, row.result])),
  };
}
