import { realpathSync } from 'node:fs';
import { dirname, join, posix } from 'node:path';
import { withoutJavaPauses } from './pauses.ts';
import type { ToolName } from './sandbox/tools.ts';
import { isTest, programsIn, type SourceFile } from './sources.ts';
import type { Workspace } from './workspace.ts';

// The programs in a submission that read standard input, and how each is built and run.

export interface Program {
  readonly name: string;
  readonly cwd: string;
  readonly words: readonly string[];
  /** Files to write, and then a command to run once. */
  readonly build?: { readonly files: readonly SourceFile[]; readonly words: readonly string[] };
}

interface Toolchain {
  readonly title: string;
  readonly tool: ToolName;
  programsIn(sources: readonly SourceFile[]): SourceFile[];
  /** `out` is a folder of the program's own. */
  commands(
    main: SourceFile,
    tool: string,
    workspace: Workspace,
    out: string,
  ): Pick<Program, 'words' | 'build'>;
}

const JAVA_MAIN = /\bvoid\s+main\s*\(/;
const C_MAIN = /^\s*(?:(?:int|void|auto)\s+)?main\s*\(/m;

/**
 * The command for PHP. It shows only fatal errors, since a warning would be mixed with the cards.
 */
export function phpCommand(php: string, { support }: Workspace): string[] {
  const settings = [
    'display_errors=1',
    'html_errors=0',
    'log_errors=0',
    'error_reporting=4437',
    'short_open_tag=1',
    'disable_functions=sleep,usleep',
    `auto_prepend_file=${join(support, 'pauses.php')}`,
    `session.save_path=${support}`,
  ];
  return [php, ...settings.flatMap((setting) => ['-d', setting])];
}

export const TOOLCHAINS: readonly Toolchain[] = [
  {
    title: 'Python 3',
    tool: 'python3',
    programsIn: (sources) => programsIn(sources, /\.py$/i),
    commands: ({ name }, python, { work }) => ({ words: [python, join(work, name)] }),
  },
  {
    title: 'Node',
    tool: 'node',
    // A script that a page loads needs a browser.
    programsIn: (sources) =>
      programsIn(sources, /\.[cm]?js$/i).filter(
        ({ text }) => !/\bdocument\.(get|query|write|add)/.test(text),
      ),
    commands: ({ name }, node, { work, support }) => ({
      words: [node, '--require', join(support, 'pauses.cjs'), join(work, name)],
    }),
  },
  {
    title: 'PHP 8',
    tool: 'php',
    programsIn: (sources) =>
      programsIn(sources, /\.php$/i).filter(({ text }) =>
        /STDIN|readline\(|php:\/\/stdin/.test(text),
      ),
    commands: ({ name }, php, workspace) => ({
      words: [...phpCommand(php, workspace), join(workspace.work, name)],
    }),
  },
  {
    title: 'a JDK',
    tool: 'javac',
    programsIn: withMain(/\.java$/i, JAVA_MAIN),
    commands: javaCommands,
  },
  compiledToolchain('a C compiler', 'cc', /\.c$/i, []),
  compiledToolchain('a C++ compiler', 'c++', /\.(cpp|cc|cxx)$/i, ['-std=gnu++20']),
];

function withMain(ending: RegExp, main: RegExp): Toolchain['programsIn'] {
  return (sources) => {
    const all = sources.filter(({ name, text }) => ending.test(name) && main.test(text));
    return all.every(isTest) ? all : all.filter((source) => !isTest(source));
  };
}

/** Of files with the same key, keeps the one whose folder is nearest to the program's. */
function nearest(
  main: SourceFile,
  sources: readonly SourceFile[],
  keyOf: (source: SourceFile) => string,
): SourceFile[] {
  const distance = (source: SourceFile): number =>
    source === main ? -1 : posix.relative(posix.dirname(main.name), source.name).split('/').length;
  const farthestFirst = sources.toSorted((a, b) => distance(b) - distance(a));
  return [...new Map(farthestFirst.map((source) => [keyOf(source), source])).values()];
}

function compiledToolchain(
  title: string,
  tool: ToolName,
  ending: RegExp,
  flags: readonly string[],
): Toolchain {
  const commands: Toolchain['commands'] = (main, compiler, { sources, work, support }, out) => {
    const isIncluded = ({ name }: SourceFile): boolean =>
      sources.some(({ text }) => text.includes(`include "${posix.basename(name)}"`));
    const parts = sources.filter(
      (it) => ending.test(it.name) && !C_MAIN.test(it.text) && !isIncluded(it),
    );
    const files = nearest(main, [main, ...parts], ({ name }) => posix.basename(name));
    const folders = new Set(sources.map(({ name }) => `-I${dirname(join(work, name))}`));
    const words = [compiler, '-w', '-fpermissive', ...flags, ...folders, '-o', out];
    const paths = files.map(({ name }) => join(work, name));
    const inputs = ['-x', tool === 'cc' ? 'c' : 'c++', ...paths];
    return {
      words: [out],
      build: {
        files: [],
        words: [...words, ...inputs, '-x', 'c', join(support, 'pauses.c'), '-lm'],
      },
    };
  };
  return { title, tool, programsIn: withMain(ending, C_MAIN), commands };
}

/** The path that Java expects for a file, which a hand-in often loses: its package, then its class. */
function classPathOf({ name, text }: SourceFile): string {
  const [, inPackage = ''] = /^\s*package\s+([\w.]+)/m.exec(text) ?? [];
  const types = Array.from(
    text.matchAll(
      /^(public +)?(?:final +|abstract +)?(?:class|interface|enum|record) +([\p{L}\w$]+)/gmu,
    ),
  );
  const main = JAVA_MAIN.exec(text)?.index ?? -1;
  const type =
    types.find(([, isPublic]) => isPublic) ?? types.findLast(({ index }) => index < main);
  return posix.join(...inPackage.split('.'), type?.[2] ?? posix.parse(name).name);
}

function javaCommands(
  main: SourceFile,
  javac: string,
  { sources }: Workspace,
  out: string,
): ReturnType<Toolchain['commands']> {
  const all = sources.filter(
    (it) =>
      /\.java$/i.test(it.name) && !it.name.endsWith('-info.java') && (it === main || !isTest(it)),
  );
  const used = nearest(main, all, classPathOf);
  const pathOf = (source: SourceFile): string => join(out, `${classPathOf(source)}.java`);
  const files = used.map((source) => ({
    name: pathOf(source),
    text: withoutJavaPauses(source.text),
  }));
  // Another file with a `main` is compiled only if this program uses it.
  const inputs = used.filter((it) => it === main || !JAVA_MAIN.test(it.text)).map(pathOf);
  const java = join(dirname(realpathSync(javac)), 'java');
  return {
    words: [java, '-cp', out, classPathOf(main).replaceAll('/', '.')],
    build: {
      files,
      words: [javac, '-nowarn', '-proc:none', '-encoding', 'UTF-8', '-sourcepath', out, ...inputs],
    },
  };
}
