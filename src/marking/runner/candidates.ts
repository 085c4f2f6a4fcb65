import { dirname, join } from 'node:path';
import type { Sequence } from '../../colours/sequence.ts';
import { fillPlaceholders, type RunCommand, takesPick } from './command.ts';
import { playDialogue } from './dialogue.ts';
import { findDialogue } from './find-dialogue.ts';
import type { HtmlForm } from './form.ts';
import { phpFormats } from './php.ts';
import { type Program, TOOLCHAINS } from './programs.ts';
import { type InputFormat, quoteError } from './results.ts';
import type { FormatSearch } from './search.ts';
import { ProgramSession } from './session.ts';
import type { Trial } from './trial.ts';
import type { Workspace } from './workspace.ts';

/** One of a submission's programs, which may be the one to mark. */
export interface Candidate {
  readonly name: string;
  /** Finds how it takes a pick, or else says why it cannot be run. */
  find(search: FormatSearch): Promise<Trial | string>;
}

const COMPILE_SECONDS = 60;
const missingTool = (name: string, title: string): Candidate => ({
  name,
  find: async () => `${name} needs ${title}, which is not on the PATH. Install it, and mark again.`,
});

export function candidateOf(name: string, formats: readonly InputFormat[]): Candidate {
  async function find(search: FormatSearch): Promise<Trial> {
    for (const format of formats) if (!search.isOver) await search.attempt(format);
    return search.best;
  }
  return { name, find };
}

/** Lists a submission's programs. `form` is used for a PHP page that has no form of its own. */
export async function candidatesIn(workspace: Workspace, form: HtmlForm): Promise<Candidate[]> {
  const { sources, tools, work, support } = workspace;
  const mains = TOOLCHAINS.flatMap((language) =>
    language.programsIn(sources).map((main) => ({ language, main })),
  );
  const typed = mains.map(({ language, main }, index): Candidate => {
    const { name } = main;
    const tool = tools[language.tool];
    if (!tool) return missingTool(name, language.title);
    const commands = language.commands(main, tool, workspace, join(support, `${index}`));
    const program = { name, cwd: dirname(join(work, name)), ...commands };
    return {
      name,
      find: async (search) =>
        (await search.queue(() => compile(workspace, program))) ??
        findDialogue(workspace, program, search),
    };
  });
  const page = sources.find(({ name }) => /\.php$/i.test(name));
  if (!page) return typed;
  if (!tools.php) return [missingTool(page.name, 'PHP 8')];
  const formats = await phpFormats(workspace, tools.php, form);
  const pages = [...formats].filter(([name]) => !typed.some((it) => it.name === name));
  return [...pages.map(([name, each]) => candidateOf(name, each)), ...typed];
}

/** Resolves with the reason if it does not compile. That is a doubt, as compilers differ. */
async function compile(
  workspace: Workspace,
  { name, cwd, build }: Program,
): Promise<string | undefined> {
  if (!build) return undefined;
  for (const file of build.files) await workspace.sandbox.write(file.name, file.text);
  const session = await ProgramSession.start(
    { ...workspace, seconds: COMPILE_SECONDS },
    { name, cwd, words: build.words },
    false,
  );
  while (session.isWaiting) await session.type([null]);
  const { state, status, errors = '' } = session.last;
  if (state === 'ended' && status === 0) return undefined;
  const reason =
    quoteError(errors, workspace.sandbox.folder) ??
    (state === 'unavailable' ? errors : 'the compiler gave no reason');
  return `${name} does not compile here: ${reason}. See whether it does with the course’s compiler.`;
}

/** The candidate for `--run`. `file` is the submission's name, if it is a single file. */
export function commandCandidate(workspace: Workspace, command: RunCommand, file = ''): Candidate {
  const { name } = command;
  const [cwd, path] = [workspace.work, join(workspace.work, file)];
  const programFor = (pick?: Sequence): Program => ({
    name,
    cwd,
    words: fillPlaceholders(command, path, pick),
  });
  if (!takesPick(command))
    return { name, find: (search) => findDialogue(workspace, programFor(), search) };
  const dialogue = { isTerminal: false, leadIn: [], opening: '', spelling: () => [], filler: '' };
  const play: InputFormat['play'] = (pick) =>
    playDialogue(workspace, programFor(pick), dialogue, pick);
  return candidateOf(name, [{ name, isGuess: false, play }]);
}
