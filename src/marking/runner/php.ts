import { posix } from 'node:path';
import { type Sequence, swapColours } from '../../colours/sequence.ts';
import type { PageRequest, ProgramTurn } from './driver/protocol.ts';
import { formsIn, type HtmlForm, linksIn, USUAL_FORM } from './form.ts';
import { openPage } from './page.ts';
import { phpCommand } from './programs.ts';
import {
  decodeOutput,
  failureOf,
  type InputFormat,
  type RunFailure,
  type RunResult,
} from './results.ts';
import { isPage, programsIn, type SourceFile } from './sources.ts';
import type { Workspace } from './workspace.ts';

// Sends picks to a web page, which is a PHP program in its sandbox or a page that is already
// served.

type PageFetcher = (request: PageRequest) => Promise<ProgramTurn>;

/** A form, the address that it is sent to, and the path of its own page. */
interface OwnForm {
  readonly form: HtmlForm;
  readonly url: URL;
  readonly from: string;
}

/** Stands for the submission's server, when a relative address is resolved. */
const HERE = 'http://here';
const MOST_LINKS = 4;

const pathOf = (name: string): string => `/${name.split('/').map(encodeURIComponent).join('/')}`;

/** Where a form is sent, and how its reply is fetched and judged. */
interface FormTarget {
  readonly name: string;
  readonly path: string;
  /** The page that holds the form, if we have it. */
  readonly from?: string | undefined;
  readonly visit: PageFetcher;
  failureIn(page: ProgramTurn): RunFailure | undefined;
}

/** Gives an input format for each way to fill in the form. */
function formFormats(target: FormTarget, form: HtmlForm): InputFormat[] {
  const { name, path, visit, failureIn } = target;
  const { method, fillings } = form;
  const isUsual = form === USUAL_FORM;
  return fillings.map((fill) => {
    async function send(
      given: Sequence,
      cookies?: readonly string[],
    ): Promise<[RunResult, ProgramTurn]> {
      const body = new URLSearchParams(fill(given)).toString();
      const query = `${path.includes('?') ? '&' : '?'}${body}`;
      const page = await visit(
        method === 'POST' ? { path, body, cookies } : { path: path + query, cookies },
      );
      return [{ given, text: decodeOutput(page.output), failure: failureIn(page) }, page];
    }
    return {
      name: `${name}, by ${method}${isUsual ? ' with colour1 to colour3, as it has no form' : ''}`,
      isGuess: isUsual || fillings.length > 1,
      ...(isUsual && { advice: 'Give the form that it was written for, with --form.' }),
      async play(pick): Promise<RunResult> {
        const [first, page] = await send(pick);
        const cookies = await goBack(target, page);
        return { ...first, second: cookies && (await send(swapColours(pick), cookies))[0] };
      },
    };
  });
}

/**
 * Follows a page's links and returns to its form, as a person does to play again, and gives the
 * cookies. It gives nothing if the page has no session, or has a button that we do not know.
 */
async function goBack(
  { path, from, visit }: FormTarget,
  page: ProgramTurn,
): Promise<readonly string[] | undefined> {
  let { cookies } = page;
  const hasButton = page.output.match(/<form|onclick/gi)?.length ?? 0;
  if (!from || !cookies?.length || hasButton > formsIn(page.output).length) return undefined;
  const links = linksIn(page.output).flatMap((link) => URL.parse(link, `${HERE}${path}`) ?? []);
  const paths = links
    .filter(({ origin }) => origin === HERE)
    .map(({ pathname, search }) => pathname + search);
  for (const each of [...paths.slice(0, MOST_LINKS), from])
    ({ cookies } = await visit({ path: each, cookies }));
  return cookies;
}

/** A status from 400 to 499 may mean a wrong address, so it does not count against the student. */
function pageFailure(
  { status = 200, ...page }: ProgramTurn,
  seconds: number,
  folder: string,
): RunFailure | undefined {
  const answered = `The server answered ${status}.`;
  const failure = failureOf(page, seconds, folder);
  if (failure || status < 400) return failure;
  return { kind: status >= 500 ? 'crash' : 'unavailable', message: answered };
}

/** The input formats for `--url`. */
export function servedFormats(url: URL, form: HtmlForm, seconds: number): InputFormat[] {
  const visit: PageFetcher = (request) => openPage(url.origin, request, seconds);
  const failureIn: FormTarget['failureIn'] = (page) => pageFailure(page, seconds, '\0');
  return formFormats({ name: url.href, path: url.pathname + url.search, visit, failureIn }, form);
}

/** The input formats of each PHP file, from the submission's own forms or else from `given`. */
export async function phpFormats(
  workspace: Workspace,
  php: string,
  given: HtmlForm,
): Promise<Map<string, InputFormat[]>> {
  const { sandbox, sources, seconds, work } = workspace;
  const words = [...phpCommand(php, workspace), '-S', `127.0.0.1:${sandbox.port}`];
  const visit: PageFetcher = (request) =>
    sandbox.ask({ type: 'page', words, cwd: work, seconds, ...request });
  const formats = new Map<string, InputFormat[]>();
  const failureIn: FormTarget['failureIn'] = (page) => pageFailure(page, seconds, sandbox.folder);
  function add({ name }: SourceFile, form: HtmlForm, own?: OwnForm): void {
    const path = pathOf(name) + (own?.url.search ?? '');
    const target = { name, path, from: own?.from, visit, failureIn };
    formats.set(name, [...(formats.get(name) ?? []), ...formFormats(target, form)]);
  }

  const programs = programsIn(sources, /\.php$/i);
  for (const own of await ownForms(sources, visit)) {
    for (const target of targetsOf(own.url, programs, sources)) add(target, own.form, own);
  }
  if (formats.size === 0) for (const program of programs) add(program, given);
  return formats;
}

/** The submission's forms, each with the address that it is sent to. */
async function ownForms(sources: readonly SourceFile[], visit: PageFetcher): Promise<OwnForm[]> {
  const pages = sources.filter(
    ({ name, text }) => (isPage(name) || /\.php$/i.test(name)) && /<form/i.test(text),
  );
  const found: OwnForm[] = [];
  for (const { name, text } of pages) {
    // PHP may write its form with a loop, so that is read as it is served.
    const rendered = isPage(name)
      ? []
      : formsIn(decodeOutput((await visit({ path: pathOf(name) })).output));
    for (const form of rendered.length > 0 ? rendered : formsIn(text)) {
      const url = URL.parse(form.action.includes('<?') ? '' : form.action, HERE + pathOf(name));
      if (url) found.push({ form, url, from: pathOf(name) });
    }
  }
  return found;
}

/**
 * The files that a form may be sent to. An action on another host is matched by its file's name.
 */
function targetsOf(
  { pathname }: URL,
  programs: readonly SourceFile[],
  sources: readonly SourceFile[],
): readonly SourceFile[] {
  const scripts = sources.filter(({ name }) => /\.php$/i.test(name));
  // A second upload has a number added to its name, and may be the one that is meant.
  const stemOf = (path: string): string =>
    posix
      .basename(path)
      .toLowerCase()
      .replace(/(-\d+|%20\(\d+\))(?=\.php$)/, '');
  const alike = scripts.filter(({ name }) => stemOf(pathOf(name)) === stemOf(pathname));
  const beside = alike.filter(
    ({ name }) => posix.dirname(pathOf(name)) === posix.dirname(pathname),
  );
  // With no file of that name, it was renamed as it was handed in.
  return [beside, alike].find(({ length }) => length > 0) ?? programs;
}
