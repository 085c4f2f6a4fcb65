import { listOf, shorten, visible } from '../../shared/words.ts';
import type { Check } from '../learning/checks.ts';
import { unsureCheck } from '../learning/program.ts';
import type { SourceFile } from './sources.ts';

// The check for `--forbid`. It searches the text, and does not follow what a name is bound to.

const STRINGS = String.raw`"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'`;
const SLASH_COMMENTS = String.raw`/\*[^]*?(?:\*/|$)|//.*`;
/** Patterns for comments and strings, by a file's ending. For PHP they also match the HTML. */
const NOT_CODE = [
  [
    /\.(php|inc)$/i,
    String.raw`^(?!<\?)[^]*?(?:<\?|$)|\?>[^]*?(?:<\?|$)|${STRINGS}|/\*[^]*?(?:\*/|$)|(?://|#)(?:(?!\?>).)*`,
  ],
  [/\.(py|rb|pl|pm|r|sh)$/i, String.raw`"""[^]*?"""|'''[^]*?'''|${STRINGS}|(?<!\$)#.*`],
  [/./, `${STRINGS}|${SLASH_COMMENTS}`],
] as const;
/** A call through one of these libraries counts even if the student defines the same name. */
const LIBRARIES = 'random|Collections|Util|std|ranges|rand|lodash|_';

function codeOf({ name, text }: SourceFile): string {
  const [, pattern = ''] = NOT_CODE.find(([ending]) => ending.test(name)) ?? [];
  return text.replace(new RegExp(pattern, 'g'), (found) => found.replace(/[^\n]/g, ' '));
}

export function checkForbidden(all: readonly SourceFile[], words: readonly string[]): Check {
  const sources = all.filter(({ name }) => !/\.html?$/i.test(name));
  if (sources.length === 0) return unsureCheck('forbidden', 'No source code was found to search.');
  const [call] = words.flatMap((word) => callsOf(word, sources));
  const message = call ?? `It calls no ${listOf(words, 'or')} but its own.`;
  return { code: 'forbidden', result: call ? 'fail' : 'pass', failed: 0, message };
}

function callsOf(word: string, sources: readonly SourceFile[]): string[] {
  const name = word.replace(/[.$]/g, '\\$&');
  const definition = new RegExp(
    String.raw`\b(?:function|def|sub|fn|func|fun)\s+&?${name}\b|\b(?:const|let|var)\s+${name}\s*=(?!\s*require)|(?<![\w.])${name}\s*\([^()]*\)\s*(?:throws [\w, ]+)?\{`,
    'i',
  );
  const codes = sources.map(codeOf);
  const isDefined = codes.some((code) => definition.test(code));

  return sources.flatMap(({ name: file, text }, index) => {
    const code = codes[index] ?? '';
    // PHP cannot define a built-in function again, so one of that name inside a class is a method.
    const isPhp = /\.(php|inc)$/i.test(file);
    const isMethod =
      isPhp && new RegExp(String.raw`\bclass\s[^]*\bfunction\s+${name}\b`, 'i').test(code);
    const bare = String.raw`(?<![\w$])${name}\s*\(`;
    const calls = [
      String.raw`\b(?:${LIBRARIES})(?:\.|::)${name}\b`,
      String.raw`\bfrom\s+(?:${LIBRARIES})\s+import\s.*\b${name}\s+as\b`,
      ...(isDefined ? [] : [bare]),
      ...(isMethod && !code.match(new RegExp(`^function\\s+${name}\\b`, 'im'))
        ? [`(?<!->|::|function\\s)${bare}`]
        : []),
    ];
    const call = new RegExp(calls.join('|'), isPhp ? 'i' : '');
    const line = code.split('\n').findIndex((each) => call.test(each));
    const quoted = visible(shorten(text.split('\n')[line]?.trim() ?? '', 160));
    return line < 0 ? [] : `Line ${line + 1} of ${file} calls ${word}: "${quoted}"`;
  });
}
