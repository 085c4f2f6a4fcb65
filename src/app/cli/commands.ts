import { Option } from '@commander-js/extra-typings';
import { createCommand, dataDirOption } from '../../shared/cli/command.ts';

const serve = createCommand('serve', 'Serve the whole site and API.', [
  'serve',
  'serve --host 0.0.0.0',
])
  .addOption(
    new Option('--host <host>', 'the interface to listen on; 0.0.0.0 for a classroom')
      .env('HOST')
      .default('127.0.0.1'),
  )
  .addOption(new Option('--port <port>', '0 picks a free one').env('PORT').default('8888'))
  .addOption(dataDirOption())
  .addOption(new Option('--public-url <url>', 'the origin of links and QR codes').env('PUBLIC_URL'))
  .addOption(
    new Option('--trust-proxy <n>', 'how many proxies stand in front')
      .env('TRUST_PROXY')
      .default('0'),
  )
  .addOption(new Option('--without <game>', 'cheat leaves that game out').env('WITHOUT'))
  .addHelpText('after', '\nDATABASE_URL chooses Postgres.')
  .action(async (flags) => (await import('./serve.ts')).serve(flags));

const backup = createCommand('backup', 'Copy the SQLite database, even while it is in use.', [
  'backup monday.db',
])
  .argument('<file>', 'the name of a new file')
  .addOption(dataDirOption())
  .action(async (file, flags) => (await import('./backup.ts')).backUp(file, flags));

export const SERVER_COMMANDS = [serve, backup];
