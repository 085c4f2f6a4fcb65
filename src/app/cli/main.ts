#!/usr/bin/env node
import { VERSION } from '#build-facts';
import { BadInput } from '../../shared/bad-input.ts';
import { SetUpFault } from '../../shared/store/failures.ts';
import { listOf, quote } from '../../shared/words.ts';

const HELP = `Same Deal: card games that anyone can replay, card for card, from a link.

Usage
  same-deal play RBR [--seed S] [--computer C] [--scoring S] [--deck FILE|-] [--json]
      Play the colour game and print its transcript. The computer plays random,
      best or a sequence; scoring is tricks or cards. A transcript given as the
      deck brings its own picks.
  same-deal replay LINK [--json]
      Print the colour game in a permalink, with no network.
  same-deal check [FILE|FOLDER|ZIP|-]... [--user U] [--computer C] [--scoring S]
                  [--out FILE] [--public-url URL] [--json|--csv [--bom]]
      Check one game printed by a colour-game program. Exits 1 if any is wrong,
      and otherwise 2 if any is unsure or unreadable. --out writes a CSV for
      Excel, and --public-url is the origin of the links.
  same-deal mark [SUBMISSION]... [--all FOLDER|ZIP] [--path DIR] [--out FILE] [--reports DIR]
                 [--run COMMAND | --url URL] [--form FILE] [--games N] [--timeout S]
                 [--forbid WORD] [--no-sandbox] [--public-url URL] [--json|--csv [--bom]]
      Run each program 96 times in a sandbox, and mark it. --all takes Moodle's or
      Canvas's download as it is, or home folders with --path. Python, Java, C, C++,
      PHP and JavaScript need no options. In COMMAND, {path} is the submission,
      {1} {2} {3} are red or black, and {pick} is RBR. In URL, {name} is the argument.
      Exits 1 if any is wrong, and otherwise 2 if any is unsure. With --no-sandbox,
      a program can do whatever you can.
  same-deal simulate RBR [--games N] [--seed S] [--computer C] [--scoring S] [--json|--csv]
      Play many games, the same ones as the odds page's experiment.
  same-deal odds [RBR] [--computer C] [--length N] [--scoring S]
                 [--source pack|coins] [--size N] [--json|--csv]
      Print the exact odds of every reply to a pick, or each pick's best reply.
      A game has 52 cards or tosses, or from 6 to 208. H and T are red and black.
  same-deal serve [--host H] [--port P] [--data-dir DIR] [--public-url URL]
                  [--trust-proxy N] [--without cheat]
      Serve the whole site and API. Each option is also a variable, such as
      DATA_DIR, and DATABASE_URL chooses Postgres. For a classroom, use
      --host 0.0.0.0. N is how many proxies stand in front.
  same-deal hide-score LINK [--undo] [--data-dir DIR | --site ID [--context C] [--branch B]]
      Hide the Cheat score with this replay link. It also reads DATABASE_URL.
      --site needs NETLIFY_AUTH_TOKEN.
  same-deal forget LINK [--data-dir DIR | --site ID ...]
      Replace the names in a game with friends, by its replay link or its invite.
  same-deal prune --days N [--dry-run] [--data-dir DIR | --site ID ...]
      Delete unfinished games and tables that nobody has touched for N days.
  same-deal backup FILE [--data-dir DIR]
      Copy the SQLite database to a new file. The server may be running.
  same-deal --help | --version`;

interface Command {
  run(args: readonly string[]): void | Promise<void>;
}

// Loaded on demand, so that printing a game does not load a web server.
const COMMANDS = new Map<string, () => Promise<Command>>([
  ['play', () => import('../../colours/cli/play.ts')],
  ['replay', () => import('../../colours/cli/replay.ts')],
  ['check', () => import('../../marking/cli/check.ts')],
  ['mark', () => import('../../marking/cli/mark.ts')],
  ['simulate', () => import('../../colours/cli/simulate.ts')],
  ['odds', () => import('../../colours/cli/odds.ts')],
  ['serve', () => import('./serve.ts')],
  ['hide-score', () => import('../../cheat/cli/hide-score.ts')],
  ['forget', () => import('../../cheat/cli/forget.ts')],
  ['prune', () => import('../../cheat/cli/prune.ts')],
  ['backup', () => import('./backup.ts')],
]);

async function main(args: readonly string[]): Promise<void> {
  const [name = 'help', ...rest] = args;
  if (name === 'help' || args.includes('--help') || args.includes('-h')) return console.log(HELP);
  if (name === '--version' || name === '-v') return console.log(VERSION);
  const load = COMMANDS.get(name.toLowerCase());
  if (!load)
    throw new BadInput(
      `${quote(name)} is not a command. Use ${listOf([...COMMANDS.keys()], 'or')}.`,
    );
  return (await load()).run(rest);
}

// A reader such as `head` may close the pipe early, which is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code === 'EPIPE') return;
  console.error(`same-deal: Cannot write the output (${error.code}). Check where it is sent.`);
  process.exit(2);
});

try {
  await main(process.argv.slice(2));
} catch (error) {
  if (!(error instanceof BadInput || error instanceof SetUpFault)) throw error;
  console.error(`same-deal: ${error.message}`);
  process.exitCode = 2;
}
