import { Command, type CommanderError, Option } from '@commander-js/extra-typings';
import { BadInput } from '../bad-input.ts';
import { quote, visible } from '../words.ts';

/** A command whose help ends with examples, and whose usage errors are thrown as `BadInput`. */
export function createCommand(name: string, summary: string, examples: readonly string[]): Command {
  const lines = examples.map((example) => `same-deal ${example}`);
  const command = new Command(name);
  return command
    .description(summary)
    .addHelpText('after', ['\nExamples:', ...lines].join('\n  '))
    .configureOutput({ outputError: () => undefined })
    .exitOverride((error) => {
      // Commander also exits this way once it has printed the help or the version.
      if (error.exitCode === 0) throw error;
      throw new BadInput(formatUsageError(error, command, lines[0]));
    });
}

function formatUsageError(error: CommanderError, command: Command, example?: string): string {
  const { args, registeredArguments: expected, parent } = command;
  const seeHelp = `See "same-deal ${parent ? `${command.name()} ` : ''}--help".`;
  const cause = error.message
    .replace(/^error: (.)/, (_, initial: string) => initial.toUpperCase())
    .replace('\n(Did you mean', ' (did you mean');
  switch (error.code) {
    case 'commander.missingArgument':
      return `Give ${expected[0]?.description}, as in "${example}".`;
    case 'commander.missingMandatoryOptionValue':
      return `${cause}. Try "${example}".`;
    case 'commander.excessArguments':
      return `${quote(args[expected.length])} is one argument too many. ${seeHelp}`;
    case 'commander.help':
      return 'Name a command.';
    default:
      return `${visible(cause)}. ${seeHelp}`;
  }
}

export function csvOption(): Option<'--csv'> {
  return new Option('--csv', 'print CSV').conflicts('json');
}

export function dataDirOption(): Option<'--data-dir <dir>'> {
  return new Option('--data-dir <dir>', 'the data folder (default: DATA_DIR, or else .data)');
}

export function ifGiven<T>(value: string | undefined, parse: (text: string) => T): T | undefined {
  return value === undefined ? undefined : parse(value);
}

export function parseOrigin(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/`) return url.origin;
  throw new BadInput(
    `${quote(text)} is not a public URL. Give a scheme and host with no path, as in http://cards.local:8888.`,
  );
}
