import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { brotliCompressSync, brotliDecompressSync } from 'node:zlib';
import { candidatesIn, commandCandidate } from '../src/marking/runner/candidates.ts';
import { commandOf } from '../src/marking/runner/command.ts';
import { diskEntryAt, entryOf } from '../src/marking/runner/files.ts';
import { USUAL_FORM } from '../src/marking/runner/form.ts';
import { submissionOf } from '../src/marking/runner/hand-ins.ts';
import { findTools } from '../src/marking/runner/sandbox/tools.ts';
import { FormatSearch } from '../src/marking/runner/search.ts';
import { isGame, type ProgramRun } from '../src/marking/runner/trial.ts';
import { inWorkspace, type Workspace } from '../src/marking/runner/workspace.ts';

// Records games of the sample programs, or only of those that are named, for the tests to read:
//
//   npm run build && node scripts/record-outputs.ts [PROGRAM...]
//
// It needs Python, PHP and Perl. The programs are not seeded, so the games are new each time.

const PROGRAMS = 'tests/fixtures/programs';
const GAMES = 16;
const FILE = 'tests/fixtures/program-outputs.json.br';
const named = process.argv.slice(2);

const settings = {
  // These programs are the project's own, so the built driver runs them with no sandbox.
  isolation: { wrap: () => [process.execPath, resolve('build/cli/driver.mjs')] },
  tools: await findTools(),
  seconds: 20,
};

async function play(name: string, workspace: Workspace): Promise<ProgramRun[]> {
  const candidates = name.startsWith('perl-')
    ? [commandCandidate(workspace, commandOf(['perl', 'game.pl']))]
    : await candidatesIn(workspace, USUAL_FORM);
  for (const { find } of candidates) {
    const search = new FormatSearch((run) => run(), GAMES);
    const trial = await find(search);
    if (typeof trial === 'string') throw new Error(trial);
    while (trial.runs.length < GAMES) await search.playNext(trial);
    if (trial.runs.every(isGame)) return trial.runs;
  }
  throw new Error(`${name} did not play ${GAMES} games.`);
}

const outputs: Record<string, Pick<ProgramRun, 'given' | 'text'>[]> =
  named.length > 0 ? JSON.parse(brotliDecompressSync(readFileSync(FILE)).toString()) : {};
for (const name of named.length > 0 ? named : readdirSync(PROGRAMS)) {
  const files = await submissionOf(entryOf(diskEntryAt(`${PROGRAMS}/${name}`)), []).open();
  const runs = await inWorkspace(settings, files, (workspace) => play(name, workspace));
  outputs[name] = runs.map(({ given, text }) => ({ given, text }));
  console.log(name);
}
writeFileSync(FILE, brotliCompressSync(JSON.stringify(outputs)));
