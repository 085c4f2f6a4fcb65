import type { CommandUnknownOpts } from '@commander-js/extra-typings';
import { createCommand, dataDirOption } from '../../shared/cli/command.ts';
import type { StorageAccess } from './storage.ts';

function upkeepCommand(name: string, summary: string, examples: readonly string[]) {
  return createCommand(name, summary, examples)
    .addOption(dataDirOption())
    .option('--site <id>', 'a Netlify site, whose token is in NETLIFY_AUTH_TOKEN')
    .option('--context <context>', 'the site’s deploy context (default: production)')
    .option('--branch <branch>', 'the branch of the site’s database (default: the context)')
    .addHelpText('after', '\nDATABASE_URL chooses Postgres.');
}

const match = createCommand('match', 'Play your own Cheat bot, and see whether it is any good.', [
  "match --run 'python3 bot.py' --against easy --games 1000",
  "match --run 'python3 new.py' --run 'python3 old.py' --seed monday --json",
])
  .requiredOption(
    '--run <command>',
    'your bot, which speaks JSON Lines; repeat it to seat several',
    (command, commands: string[] = []) => [...commands, command],
  )
  .option('--against <level>', 'in the other seats: easy, normal, hard or expert (default: normal)')
  .option('--games <n>', 'how many to play, up to a million (default: 100)')
  .option('--seed <text>', 'the same seed gives the same match (default: drawn, and printed)')
  .option('--only <n>', 'play only this game of the seed’s match, counted from 1')
  .option('--seats <n>', '3 to 10 (default: 4)')
  .option('--packs <n>', '1 or 2 (default: 1)')
  .option('--claims <rule>', 'adjacent, ascending or same (default: adjacent)')
  .option('--ends <rule>', 'first-out or two-left (default: first-out)')
  .option('--timeout <seconds>', 'for one move (default: 5)')
  .option('--jobs <n>', 'how many seats play their games at once (default: two for each core)')
  .option('--json', 'print JSON, with a row for each game')
  .option('--public-url <url>', 'the origin of links to the games')
  .addHelpText('after', '\nA bot runs as you. "same-deal serve" has the guide, at /docs/bots.')
  .action(async (flags) => (await import('./match.ts')).match(flags));

export function cheatCommands(loadAccess: () => Promise<StorageAccess>): CommandUnknownOpts[] {
  return [
    match,

    upkeepCommand('hide-score', 'Hide a Cheat score.', [
      'hide-score LINK',
      'hide-score LINK --undo --site ID',
    ])
      .argument('<link>', 'the score’s replay link')
      .option('--undo', 'show the score again')
      .action(async (link, flags) => {
        const { hideScore } = await import('./hide-score.ts');
        await hideScore(link, flags, await loadAccess());
      }),

    upkeepCommand('forget', 'Replace the names in a game with friends and its rematches.', [
      'forget LINK',
    ])
      .argument('<link>', 'the game’s replay link or invite')
      .action(async (link, flags) => {
        const { forget } = await import('./forget.ts');
        await forget(link, flags, await loadAccess());
      }),

    upkeepCommand('prune', 'Delete old, unfinished Cheat games and tables.', ['prune --days 90'])
      .requiredOption('--days <n>', 'delete those that nobody has touched for this long')
      .option('--dry-run', 'only count them')
      .action(async (flags) => {
        const { pruneGames } = await import('./prune.ts');
        await pruneGames(flags, await loadAccess());
      }),
  ];
}
