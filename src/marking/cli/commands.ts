import { type CommandUnknownOpts, Option } from '@commander-js/extra-typings';
import { BadInput } from '../../shared/bad-input.ts';
import { createCommand, csvOption } from '../../shared/cli/command.ts';

const check = createCommand('check', 'Check one game printed by a colour-game program.', [
  'check output.txt',
  'check outputs.zip --out marks.csv',
])
  .argument('[paths...]', 'files, folders or zips; - or none is standard input')
  .option('--user <pick>', 'the user’s colours')
  .option('--computer <pick>', 'the computer’s colours')
  .option('--scoring <scoring>', 'tricks or cards')
  .action(async (paths, flags) => (await import('./check.ts')).check(paths, flags));

const mark = createCommand('mark', 'Run each program many times in a sandbox, and mark it.', [
  'mark --all download.zip --out marks.csv --reports feedback',
  "mark game.rb --run 'ruby {path} {1} {2} {3}'",
])
  .argument('[submissions...]', 'Python, Java, C, C++, PHP and JavaScript need no options')
  .option('--all <path>', 'a folder or a zip of submissions, such as Moodle’s or Canvas’s download')
  .option('--path <dir>', 'mark only this folder of each submission')
  .option(
    '--run <command>',
    'how to run one: {path} is the submission, {1} {2} {3} are red or black, and {pick} is RBR',
  )
  .addOption(
    new Option('--url <url>', 'mark a served page; {name} is the submission').conflicts('run'),
  )
  .addOption(new Option('--form <file>', 'the HTML form to send to a page').conflicts('run'))
  .option('--games <n>', 'how many to play, up to 2000 (default: 96, or more if need be)')
  .option('--timeout <seconds>', 'how long a program may be silent', '5')
  .option(
    '--forbid <function>',
    'fail a program that calls this; may be repeated',
    (name, names: string[] = []) => [...names, name],
  )
  .option('--no-sandbox', 'let each program do whatever you can')
  .option('--reports <dir>', 'write a page of feedback for each submission')
  .action(async (names, flags) => (await import('./mark.ts')).mark(names, flags));

function addOutputFlags(command: CommandUnknownOpts): CommandUnknownOpts {
  return command
    .option('--out <file>', 'write a CSV for Excel')
    .option('--public-url <url>', 'the origin of links to the games')
    .option('--json', 'print JSON')
    .addOption(csvOption())
    .option('--bom', 'start --csv with the byte-order mark that Excel needs')
    .addHelpText('after', '\nExits 1 if any is wrong, and otherwise 2 unless all are right.')
    .hook('preAction', (parsed) => {
      const { bom, csv } = parsed.opts();
      if (bom && !csv) throw new BadInput('--bom goes with --csv.');
    });
}

export const MARKING_COMMANDS = [check, mark].map(addOutputFlags);
