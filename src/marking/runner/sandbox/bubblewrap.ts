import { existsSync, lstatSync, readdirSync, readlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { DISK_LIMIT, MEMORY_LIMIT, PROCESS_LIMIT } from '../limits.ts';
import { type FileAccess, type Isolation, isWithin, pathRulesOf } from './isolation.ts';
import { seccompFilter } from './seccomp.ts';

// Linux's sandbox: new namespaces for files, processes and the network, by Bubblewrap 0.8 or later.

const SYSTEM = ['/usr', '/bin', '/sbin', '/lib', '/lib32', '/lib64'];
/** What the languages need of /etc, to find their libraries and their settings. */
const SETTINGS = /^(alternatives|ld\.so\.cache|java.*|php.*|perl|terminfo)$/;
/** The ids that systemd keeps for users that own nothing. */
const SPARE_USERS = { first: 61_184, count: 4096 };
/** When the command runs as root, the sandbox's files are laid out here and entered by chroot. */
const JAIL = '/jail';

export function bubblewrap(view: FileAccess): Isolation {
  const isRoot = process.getuid?.() === 0;
  const filter = seccompFilter();
  const options = [
    ...['--unshare-pid', '--unshare-net', '--unshare-ipc', '--unshare-uts'],
    ...['--die-with-parent', '--new-session', '--chdir', '/'],
    ...(filter ? ['--seccomp', '3'] : []),
    // These links let `unshare` run before it has entered the chroot.
    ...(isRoot ? SYSTEM.flatMap((path) => ['--symlink', join(JAIL, path), path]) : []),
    ...mountsFor(view, isRoot ? JAIL : '/'),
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
    filter,
    wrap: (words) => [
      'bwrap',
      ...options,
      ...(isRoot ? asSpareUser(made++) : ['--unshare-user', '--disable-userns']),
      'prlimit',
      ...caps,
      ...words,
      '--alone',
    ],
  };
}

/** The files of a sandbox, laid out under `top`. Its /tmp is the one place to write. */
function mountsFor({ readable, hidden }: FileAccess, top: string): string[] {
  const inside = (path: string): string => join(top, path);
  const system = SYSTEM.filter(existsSync);
  const links = system.filter((path) => lstatSync(path).isSymbolicLink());
  const settings = readdirSync('/etc').flatMap((name) =>
    SETTINGS.test(name) ? `/etc/${name}` : [],
  );
  const shown = [...system, ...settings, ...readable].filter(
    (path) => !links.some((link) => isWithin(path, link)),
  );
  const layers = pathRulesOf({ readable: shown, hidden });
  const masks = layers.flatMap(({ path, isShown }) => (isShown ? [] : path));
  return [
    ...['--dir', top, '--proc', inside('/proc'), '--dev', inside('/dev')],
    ...['--size', `${DISK_LIMIT}`, '--perms', '1777', '--tmpfs', inside('/tmp')],
    ...links.flatMap((link) => ['--symlink', readlinkSync(link), inside(link)]),
    // `--dir` makes parents that anyone may enter.
    ...layers.flatMap(({ path, isShown }) => [
      ...['--dir', inside(dirname(path))],
      ...(isShown ? ['--ro-bind-try', path] : ['--tmpfs']),
      inside(path),
    ]),
    ...['/', ...['/dev', ...masks].map(inside)].flatMap((path) => ['--remount-ro', path]),
  ];
}

/**
 * Gives each of root's sandboxes a spare user, because root is exempt from the cap on processes.
 * That rules out `--disable-userns`, and in a user namespace a program could mount an uncapped
 * disk. So it also runs in a chroot, where Linux refuses new user namespaces.
 */
function asSpareUser(number: number): string[] {
  const id = SPARE_USERS.first + ((61 * process.pid + number) % SPARE_USERS.count);
  return [
    ...['--cap-drop', 'ALL'],
    ...['SETUID', 'SETGID', 'SYS_CHROOT'].flatMap((right) => ['--cap-add', `CAP_${right}`]),
    ...['unshare', `--root=${JAIL}`],
    ...['setpriv', `--reuid=${id}`, `--regid=${id}`, '--clear-groups', '--inh-caps=-all'],
  ];
}
