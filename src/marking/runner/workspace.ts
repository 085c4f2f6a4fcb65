import { join } from 'node:path';
import { BadInput } from '../../shared/bad-input.ts';
import type { UnpackedFile } from '../archive.ts';
import { PAUSE_FILES } from './pauses.ts';
import type { Isolation } from './sandbox/isolation.ts';
import { Sandbox } from './sandbox/sandbox.ts';
import { searchPath, type Tools } from './sandbox/tools.ts';
import { aliasesOf, type SourceFile, sourcesIn } from './sources.ts';

/** The settings that every submission shares. */
export interface RunSettings {
  readonly isolation: Isolation;
  readonly tools: Tools;
  readonly seconds: number;
}

/** One submission, copied into a sandbox of its own. */
export interface Workspace extends RunSettings {
  readonly sandbox: Sandbox;
  readonly sources: readonly SourceFile[];
  /** Folders in the sandbox: `work` has the submission, and `support` what we add or compile. */
  readonly work: string;
  readonly support: string;
}

/** Java would otherwise size itself to the machine, and so pass the caps. */
const JAVA_OPTIONS =
  '-Xmx256m -Xms16m -XX:+UseSerialGC -XX:ActiveProcessorCount=1 -XX:TieredStopAtLevel=1 -XX:-UsePerfData -Dfile.encoding=UTF-8';

/** Runs `use` on a copy of these files, and then ends all that is left of it. */
export async function inWorkspace<T>(
  settings: RunSettings,
  files: readonly UnpackedFile[],
  use: (workspace: Workspace) => Promise<T>,
): Promise<T> {
  const sandbox = new Sandbox(settings.isolation, (folder) =>
    environmentIn(folder, settings.tools),
  );
  try {
    const [work = '', support = ''] = ['work', 'ours'].map((name) => join(sandbox.folder, name));
    const sources = sourcesIn(files);
    const copies = [
      ...Object.entries(PAUSE_FILES).map(([name, text]) => [join(support, name), text] as const),
      ...[...files, ...aliasesOf(files, sources)].map(
        ({ name, bytes }) => [join(work, name), bytes] as const,
      ),
    ];
    for (const [path, content] of copies) {
      const { errors } = await sandbox.write(path, content);
      if (errors) throw new BadInput(errors);
    }
    return await use({ ...settings, sandbox, sources, work, support });
  } finally {
    await sandbox.close();
  }
}

/** Builds the environment afresh, because the lecturer's variables may hold secrets. */
function environmentIn(folder: string, tools: Tools): NodeJS.ProcessEnv {
  const support = join(folder, 'ours');
  return {
    PATH: searchPath(tools),
    SystemRoot: process.env['SystemRoot'],
    HOME: folder,
    TMPDIR: folder,
    USER: 'student',
    LANG: 'C.UTF-8',
    PYTHONUTF8: '1',
    PYTHONPATH: support,
    OMP_NUM_THREADS: '1',
    JAVA_TOOL_OPTIONS: JAVA_OPTIONS,
  };
}
