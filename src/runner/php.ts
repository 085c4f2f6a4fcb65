import { posix } from 'node:path';
import { createInterface } from 'node:readline';
import { decodeFile } from '../colours/reading/decode.ts';
import { unlessBad } from '../util/bad-input.ts';
import { type Form, formsIn, USUAL_FORM } from './form.ts';
import { openPage, type Page, sendForm } from './page.ts';
import { lacking, type Way } from './ran.ts';
import type { Child, Scratch } from './scratch.ts';
import type { Source } from './sources.ts';

// A PHP program is served by PHP's own web server, on loopback, for as long as it is being marked.

const SETTINGS = [
  'display_errors=1',
  'html_errors=0',
  'log_errors=0',
  // Only what stops a program. A warning would stand among its cards.
  'error_reporting=4437',
  'short_open_tag=1',
];
const NO_PHP = lacking('PHP could not be started. Install PHP 8, so that "php" is on the PATH.');

type Visit = (path: string, ask: (url: URL) => Promise<Page>) => Promise<Page>;

/** Gives a function that asks the server, and starts it first if need be. */
function serve(scratch: Scratch): Visit {
  let server: { child: Child; origin: Promise<string | undefined> } | undefined;
  return async (path, ask) => {
    server ??= start(scratch);
    const origin = await server.origin;
    if (!origin) return { output: Uint8Array.of(), mishap: NO_PHP };
    const page = await ask(new URL(origin + path));
    if (page.mishap && !page.status) {
      // It is still busy with that game, or dead.
      scratch.stop(server.child);
      server = undefined;
    }
    const message = page.mishap?.message.replaceAll(`${scratch.folder}/`, '') ?? '';
    return { ...page, mishap: page.mishap && { ...page.mishap, message } };
  };
}

function start(scratch: Scratch): { child: Child; origin: Promise<string | undefined> } {
  const settings = [...SETTINGS, `session.save_path=${scratch.folder}`].flatMap((it) => ['-d', it]);
  const child = scratch.start(['php', ...settings, '-S', '127.0.0.1:0']);
  child.stdout.resume();
  const origin = new Promise<string | undefined>((resolve) => {
    const lines = createInterface(child.stderr).on('line', (line) => {
      const [found] = /http:\/\/127\.0\.0\.1:\d+/.exec(line) ?? [];
      if (!found) return;
      resolve(found);
      lines.close();
      child.stderr.resume();
    });
    child.on('error', () => resolve(undefined)).on('exit', () => resolve(undefined));
  });
  return { child, origin };
}

const pathOf = (name: string): string => `/${name.split('/').map(encodeURIComponent).join('/')}`;

/** Each form that the submission has, sent to its action. With none, the usual fields go to each program. */
export async function phpWays(
  scratch: Scratch,
  sources: readonly Source[],
  programs: readonly Source[],
  seconds: number,
): Promise<Way[]> {
  const visit = serve(scratch);
  const waysOf = (path: string, { method, fillings }: Form): Way[] =>
    fillings.map((fill) => ({
      name: `${path.slice(1)}, by ${method}`,
      play: (pick) => visit(path, (url) => sendForm(url, method, fill(pick), seconds)),
    }));

  const ways: Way[] = [];
  for (const page of sources.filter(
    ({ name, text }) => /\.(html?|php)$/i.test(name) && /<form/i.test(text),
  )) {
    // PHP may write its form with a loop, so that is read as it is served.
    const served =
      /\.php$/i.test(page.name) &&
      (await visit(pathOf(page.name), (url) => openPage(url, seconds)));
    const rendered = served ? formsIn(unlessBad(() => decodeFile(served.output)) ?? '') : [];
    for (const form of rendered.length > 0 ? rendered : formsIn(page.text)) {
      const path = targetOf(form, page, programs, sources);
      if (path) ways.push(...waysOf(path, form));
    }
  }
  return ways.length > 0 ? ways : programs.flatMap(({ name }) => waysOf(pathOf(name), USUAL_FORM));
}

/** Where a form goes. An action on the student's own web space is taken to mean the file of that name. */
function targetOf(
  { action }: Form,
  page: Source,
  programs: readonly Source[],
  sources: readonly Source[],
): string | undefined {
  const base = `http://here${pathOf(page.name)}`;
  const wanted = action.includes('<?') ? '' : action;
  if (!URL.canParse(wanted, base)) return undefined;
  const { pathname, search } = new URL(wanted, base);
  const scripts = sources
    .filter(({ name }) => /\.php$/i.test(name))
    .map(({ name }) => pathOf(name));
  const file = posix.basename(pathname).toLowerCase();
  const path =
    scripts.find((each) => each === pathname) ??
    scripts.find((each) => posix.basename(each).toLowerCase() === file) ??
    // A file may have been renamed as it was handed in.
    (programs.length === 1 ? pathOf(programs[0]?.name ?? '') : undefined);
  return path && path + search;
}
