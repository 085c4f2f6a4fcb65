import { posix } from 'node:path';
import { decodeFile } from '../../colours/reading/decode.ts';
import { tryParse } from '../../shared/bad-input.ts';
import type { UnpackedFile } from '../archive.ts';
import { MIB } from './limits.ts';

/** A file of a submission that may hold code or a form. */
export interface SourceFile {
  readonly name: string;
  readonly text: string;
}

const CODE =
  /\.(php|inc|py|[cm]?[jt]s|java|kt|scala|c|cc|cpp|cxx|h|hpp|cs|go|rs|rb|pl|pm|lua|swift|hs|r|sh)$/i;
const NOT_THEIRS = /(^|\/)(node_modules|vendor|CMakeFiles)\//;

export const isCode = (name: string): boolean => CODE.test(name);
export const isPage = (name: string): boolean => /\.html?$/i.test(name);
export const isTest = ({ name }: SourceFile): boolean =>
  /(^|[/_.-])([Tt]ests?|spec)([/_.-]|$)|[a-z]Tests?\./.test(name);

export function sourcesIn(files: readonly UnpackedFile[]): SourceFile[] {
  return files
    .filter(
      ({ name, bytes }) =>
        (isCode(name) || isPage(name)) && !NOT_THEIRS.test(name) && bytes.length <= MIB,
    )
    .map(({ name, bytes }) => ({ name, text: tryParse(() => decodeFile(bytes)) ?? '' }));
}

/** Whether one file seems to load another: by importing its name, or in Java by using its class. */
export function mentions({ text }: SourceFile, { name }: SourceFile): boolean {
  const stem = posix.parse(name).name.replace(/\W/g, '.');
  if (/\.java$/i.test(name)) return new RegExp(String.raw`\b${stem}[.(]`).test(text);
  const loading = String.raw`^[^#\n]*?\b(import|from|require|include)(_once)?[\s(]+[^\n;]{0,40}\b${stem}\b|^#include "${stem}\.`;
  return new RegExp(loading, 'im').test(text);
}

/** The files that may be the program: no tests, and nothing that another file loads. */
export function programsIn(sources: readonly SourceFile[], ending: RegExp): SourceFile[] {
  const all = sources.filter(({ name }) => ending.test(name));
  const isLoaded = (source: SourceFile): boolean =>
    all.some((other) => other !== source && !isTest(other) && mentions(other, source));
  const likely = all.filter((source) => !isTest(source) && !isLoaded(source));
  return likely.length > 0 ? likely : all;
}

/** Copies files to the names that the code uses, as code from Windows may get letter case wrong. */
export function aliasesOf(
  files: readonly UnpackedFile[],
  sources: readonly SourceFile[],
): UnpackedFile[] {
  const withoutEnding = (name: string): string => name.replace(/\.(py|[cm]?js)$/i, '');
  const byPath = new Map(
    files.flatMap((file) =>
      [file.name, withoutEnding(file.name)].map((name) => [name.toLowerCase(), file]),
    ),
  );
  const names = new Set(files.map(({ name }) => name));
  return sources.flatMap(({ name: source, text }) =>
    Array.from(text.matchAll(/["']([^"'\n]{1,200})["']|\b(?:import|from) (\w+)/g)).flatMap(
      ([, quoted, imported]) => {
        const asked = posix.join(posix.dirname(source), quoted ?? imported ?? '');
        const file = byPath.get(asked.toLowerCase());
        if (!file) return [];
        const name = asked + file.name.slice(asked.length).toLowerCase();
        return names.size < names.add(name).size ? { ...file, name } : [];
      },
    ),
  );
}
