import { parseArgs } from 'node:util';
import { BadInput } from '../bad-input.ts';
import { listOf, quote } from '../words.ts';

interface Arguments<Value extends string, Flag extends string> {
  readonly words: readonly string[];
  readonly values: Partial<Record<Value, string>>;
  readonly flags: ReadonlySet<Flag>;
}

/**
 * Reads a command's options. As in the API, a blank value is absent and a conflicting one is refused.
 * One of `listNames` may be repeated, and its values are joined by commas.
 */
export function readArguments<const Value extends string, const Flag extends string = never>(
  args: readonly string[],
  valueNames: readonly Value[],
  flagNames: readonly Flag[] = [],
  listNames: readonly NoInfer<Value>[] = [],
): Arguments<Value, Flag> {
  const options = Object.fromEntries(valueNames.map((name) => [name, { type: 'string' } as const]));
  const { tokens, positionals } = parseArgs({
    args: [...args],
    options,
    strict: false,
    tokens: true,
  });
  const values: Partial<Record<Value, string>> = {};
  const flags = new Set<Flag>();

  for (const token of tokens.filter((each) => each.kind === 'option')) {
    const flag = flagNames.find((name) => name === token.name);
    const name = valueNames.find((each) => each === token.name);
    if (flag && token.value === undefined) flags.add(flag);
    else if (name && values[name] && listNames.includes(name))
      values[name] += `,${readValue(token, undefined) ?? ''}`;
    else if (name) Object.assign(values, { [name]: readValue(token, values[name]) });
    else throw unknownOption(args[token.index], [...valueNames, ...flagNames]);
  }
  return { words: positionals, values, flags };
}

function readValue(
  {
    rawName,
    value,
    inlineValue,
  }: { rawName: string; value: string | undefined; inlineValue: boolean | undefined },
  before: string | undefined,
): string | undefined {
  if (value === undefined || (!inlineValue && value.startsWith('--'))) {
    throw new BadInput(`${rawName} needs a value, as in ${rawName}=VALUE.`);
  }
  if (value.trim() === '') return before;
  if (before !== undefined && before !== value) {
    throw new BadInput(
      `${rawName} is given twice, as ${quote(before)} and as ${quote(value)}. Give it once.`,
    );
  }
  return value;
}

function unknownOption(given: string | undefined, names: readonly string[]): BadInput {
  const known = listOf(
    names.map((name) => `--${name}`),
    'or',
  );
  return new BadInput(`${quote(given)} is not an option here. Use ${known}.`);
}

export function ifGiven<T>(value: string | undefined, parse: (text: string) => T): T | undefined {
  return value === undefined ? undefined : parse(value);
}

/** Which of `--json` and `--csv` was asked for. */
export function formatIn(flags: ReadonlySet<string>): 'json' | 'csv' | 'text' {
  if (flags.has('json') && flags.has('csv'))
    throw new BadInput('Give --json or --csv, and not both.');
  if (flags.has('bom') && !flags.has('csv')) throw new BadInput('--bom goes with --csv.');
  return flags.has('json') ? 'json' : flags.has('csv') ? 'csv' : 'text';
}

export function parseOrigin(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/`) return url.origin;
  throw new BadInput(
    `${quote(text)} is not a public URL. Give a scheme and host with no path, as in http://cards.local:8888.`,
  );
}
