import { readFileSync } from 'node:fs';
import { decodeFile } from '../../colours/reading/decode.ts';
import { BadInput } from '../../shared/bad-input.ts';
import { ifGiven } from '../../shared/cli/command.ts';
import { parseSeconds, splitCommand } from '../../shared/cli/run-options.ts';
import { parseWhole } from '../../shared/text.ts';
import { quote } from '../../shared/words.ts';
import { commandOf } from '../runner/command.ts';
import { diskEntryAt } from '../runner/files.ts';
import { formsIn, type HtmlForm, USUAL_FORM } from '../runner/form.ts';
import type { MarkOptions } from '../runner/submission.ts';
import type { OutputFlags } from './output.ts';

export interface MarkFlags extends OutputFlags {
  readonly all?: string;
  readonly path?: string;
  readonly run?: string;
  readonly url?: string;
  readonly form?: string;
  readonly games?: string;
  readonly timeout: string;
  readonly reports?: string;
  readonly forbid?: readonly string[];
  readonly sandbox: boolean;
}

export function parseMarkOptions(
  flags: MarkFlags,
): Omit<MarkOptions, 'queue' | 'tools' | 'isolation'> {
  const { games, timeout, forbid = [], run, url, form } = flags;
  return {
    games: ifGiven(games, (text) => parseWhole(text, 1, 2000)),
    seconds: parseSeconds(timeout),
    forbidden: forbid.flatMap((names) => names.match(/[^\s,]+/g) ?? []).map(parseFunctionName),
    command: ifGiven(run, (text) => commandOf(parseCommand(text))),
    url: ifGiven(url, parseUrlTemplate),
    form: ifGiven(form, readForm) ?? USUAL_FORM,
  };
}

function parseFunctionName(text: string): string {
  const name = text.replace(/\(\)$/, '');
  if (/^[\w$.:]+$/.test(name)) return name;
  throw new BadInput(`${quote(text)} is not the name of a function. Give one such as shuffle.`);
}

function parseCommand(text: string): string[] {
  const words = splitCommand(text);
  const unknown = words.find(
    (word) => /^\{\w+\}$/.test(word) && !/^\{(path|pick|[123])\}$/.test(word),
  );
  if (unknown)
    throw new BadInput(
      `${quote(unknown)} stands for nothing. Use {path}, {pick}, {1}, {2} or {3}.`,
    );
  return words;
}

function parseUrlTemplate(text: string): string {
  if (/^https?:\/\//i.test(text) && URL.canParse(text.replaceAll('{name}', 'name'))) return text;
  throw new BadInput(
    `${quote(text)} is not a web address. Give one such as http://localhost:8000/{name}/game.php.`,
  );
}

function readForm(file: string): HtmlForm {
  const { path, stats } = diskEntryAt(file);
  if (!stats?.isFile()) throw new BadInput(`Cannot read the form ${quote(file)}. Check its path.`);
  const [form] = formsIn(decodeFile(readFileSync(path)));
  if (form) return form;
  throw new BadInput(`${quote(file)} has no form that takes three colours.`);
}
