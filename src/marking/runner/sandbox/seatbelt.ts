import { type FileAccess, type Isolation, pathRulesOf } from './isolation.ts';

// macOS's sandbox. It guards files and the network, and has no caps on memory, processes or disk.

const SYSTEM = [
  ...['/usr', '/bin', '/sbin', '/System/Library', '/System/Cryptexes', '/System/Volumes/Preboot'],
  ...['/Library/Developer', '/Library/Frameworks', '/Library/Java', '/Applications/Xcode.app'],
  ...['/opt/homebrew/Cellar', '/opt/homebrew/opt', '/opt/homebrew/lib', '/opt/homebrew/etc'],
  ...['/private/var/db/timezone', '/private/var/select', '/dev/random', '/dev/urandom'],
];
const DEVICES = '(regex #"^/dev/(null|zero|ptmx|tty|fd/[0-9]+)$")';

const under = (path: string): string => `(subpath ${JSON.stringify(path)})`;

export function seatbelt({ readable, hidden }: FileAccess): Isolation {
  // A later rule overrules an earlier one.
  const reading = pathRulesOf({ readable: [...SYSTEM, ...readable], hidden }).map(
    ({ path, isShown }) => `(${isShown ? 'allow' : 'deny'} file-read-data ${under(path)})`,
  );
  const profile = (folder: string, port: number): string =>
    [
      '(version 1) (deny default)',
      '(allow process-exec process-fork sysctl-read file-read-metadata file-map-executable pseudo-tty)',
      '(allow signal process-info* (target same-sandbox))',
      '(allow file-read-data (literal "/"))',
      ...reading,
      `(allow file-read* file-write* file-ioctl ${under(folder)} ${DEVICES})`,
      `(allow network-bind network-inbound (local tcp "localhost:${port}"))`,
      `(allow network-outbound (remote tcp "localhost:${port}"))`,
    ].join('\n');
  return { wrap: (words, folder, port) => ['sandbox-exec', '-p', profile(folder, port), ...words] };
}
