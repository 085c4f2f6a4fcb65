import { existsSync, lstatSync, readdirSync, readlinkSync } from 'node:fs';
import { dirname } from 'node:path';
import { DISK_LIMIT, MEMORY_LIMIT, PROCESS_LIMIT } from '../limits.ts';
import { type Isolation, isWithin, layersOf, type View } from './isolation.ts';

// Linux's sandbox: new namespaces for files, processes and the network, by Bubblewrap 0.8 or later.

const SYSTEM = ['/usr', '/bin', '/sbin', '/lib', '/lib32', '/lib64'];
/** What the languages need of /etc, to find their libraries and their settings. */
const SETTINGS = /^(alternatives|ld\.so\.cache|java.*|php.*|perl|terminfo)$/;
/** The ids that systemd keeps for users that own nothing. */
const SPARE_USERS = { first: 61_184, count: 4096 };

export function bubblewrap({ readable, hidden }: View): Isolation {
  const system = SYSTEM.filter(existsSync);
  const links = system.filter((path) => lstatSync(path).isSymbolicLink());
  const settings = readdirSync('/etc').flatMap((name) =>
    SETTINGS.test(name) ? `/etc/${name}` : [],
  );
  const shown = [...system, ...settings, ...readable].filter(
    (path) => !links.some((link) => isWithin(path, link)),
  );
  const layers = layersOf({ readable: shown, hidden });
  // `--dir` makes parents that anyone may enter.
  const mounts = layers.flatMap(({ path, isShown }) => [
    '--dir',
    dirname(path),
    ...(isShown ? ['--ro-bind-try', path, path] : ['--tmpfs', path]),
  ]);
  const masks = layers.flatMap(({ path, isShown }) => (isShown ? [] : path));
  const options = [
    ...['--unshare-pid', '--unshare-net', '--unshare-ipc', '--unshare-uts'],
    ...['--die-with-parent', '--new-session', '--chdir', '/', '--proc', '/proc', '--dev', '/dev'],
    ...['--size', `${DISK_LIMIT}`, '--perms', '1777', '--tmpfs', '/tmp'],
    ...links.flatMap((link) => ['--symlink', readlinkSync(link), link]),
    ...mounts,
    // That leaves /tmp as the one place to write.
    ...['/', '/dev', ...masks].flatMap((path) => ['--remount-ro', path]),
  ];
  const caps = [
    `--data=${MEMORY_LIMIT}`,
    `--nproc=${PROCESS_LIMIT}`,
    `--fsize=${DISK_LIMIT}`,
    '--core=0',
  ];
  let made = 0;
  return {
    folder: '/tmp/scratch',
    wrap: (words) => [
      'bwrap',
      ...options,
      ...withoutRights(made++),
      'prlimit',
      ...caps,
      ...words,
      '--alone',
    ],
  };
}

/** Root is exempt from the cap on processes, which counts each user's. So each sandbox gets a user. */
function withoutRights(number: number): string[] {
  if (process.getuid?.() !== 0) return ['--unshare-user', '--disable-userns'];
  const id = SPARE_USERS.first + ((61 * process.pid + number) % SPARE_USERS.count);
  return [
    ...['--cap-drop', 'ALL', '--cap-add', 'CAP_SETUID', '--cap-add', 'CAP_SETGID'],
    ...['setpriv', `--reuid=${id}`, `--regid=${id}`, '--clear-groups', '--inh-caps=-all'],
  ];
}
