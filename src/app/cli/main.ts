#!/usr/bin/env node
import { CommanderError, type CommandUnknownOpts, type Option } from '@commander-js/extra-typings';
import { VERSION } from '#build-facts';
import { cheatCommands } from '../../cheat/cli/commands.ts';
import { COLOUR_COMMANDS } from '../../colours/cli/commands.ts';
import { MARKING_COMMANDS } from '../../marking/cli/commands.ts';
import { BadInput } from '../../shared/bad-input.ts';
import { createCommand } from '../../shared/cli/command.ts';
import { SetUpFault } from '../../shared/store/failures.ts';
import { quote } from '../../shared/words.ts';
import { SERVER_COMMANDS } from './commands.ts';

// Each command imports its code only when it runs, so that printing a game loads no web server.
const COMMANDS = [
  ...COLOUR_COMMANDS,
  ...MARKING_COMMANDS,
  ...SERVER_COMMANDS,
  ...cheatCommands(() => import('./storage.ts')),
];

const program = createCommand(
  'same-deal',
  'Same Deal: card games that anyone can replay, card for card, from a link.',
  ['play RBR --seed hello', 'help mark'],
)
  .version(VERSION, '-v, --version')
  .configureHelp({ subcommandTerm: (command) => command.name() })
  .enablePositionalOptions()
  .hook('preSubcommand', (_, command) => {
    for (const option of command.options) checkValues(command, option);
  });
for (const command of COMMANDS) program.addCommand(command);

/** Reads an option as the API reads a field: a blank value is absent, and two may not conflict. */
function checkValues(command: CommandUnknownOpts, option: Option): void {
  const { long, required: takesValue, parseArg: isRepeatable, defaultValue } = option;
  if (!takesValue || isRepeatable) return;
  let given: string | undefined;
  const onValue = (value: string): void => {
    // Commander would take "--json" for the seed in "--seed --json".
    if (value.startsWith('--') && !process.argv.includes(`${long}=${value}`))
      throw new BadInput(`${long} needs a value, as in ${long}=VALUE.`);
    if (given && value.trim() && given !== value)
      throw new BadInput(
        `${long} is given twice, as ${quote(given)} and as ${quote(value)}. Give it once.`,
      );
    if (value.trim()) given = value;
    const source = given ? 'cli' : 'default';
    command.setOptionValueWithSource(option.attributeName(), given ?? defaultValue, source);
  };
  command.on(`option:${option.name()}`, onValue).on(`optionEnv:${option.name()}`, onValue);
}

// A reader such as `head` may close the pipe early, which is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code === 'EPIPE') return;
  console.error(`same-deal: Cannot write the output (${error.code}). Check where it is sent.`);
  process.exit(2);
});

try {
  const [name = 'help', ...args] = process.argv.slice(2);
  // Commander's own "help" would fail with no message for a command that it does not know.
  const words = name === 'help' ? [...args.slice(0, 1), '--help'] : [name.toLowerCase(), ...args];
  await program.parseAsync(words, { from: 'user' });
} catch (error) {
  if (error instanceof BadInput || error instanceof SetUpFault) {
    console.error(`same-deal: ${error.message}`);
    process.exitCode = 2;
  } else if (!(error instanceof CommanderError)) throw error;
}
