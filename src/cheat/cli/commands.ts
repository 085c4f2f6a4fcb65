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

export function cheatCommands(loadAccess: () => Promise<StorageAccess>): CommandUnknownOpts[] {
  return [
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
