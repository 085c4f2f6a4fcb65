import { execFileSync } from 'node:child_process';
import { chownSync, statSync } from 'node:fs';
import { join } from 'node:path';

/** Writes a self-signed `server.crt` and `server.key` for loopback, which the folder's owner can read. */
export function makeCertificate(folder) {
  const [certificate, key] = [join(folder, 'server.crt'), join(folder, 'server.key')];
  const request = 'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2';
  const names = '-subj /CN=localhost -addext subjectAltName=DNS:localhost,IP:127.0.0.1';
  const args = [...`${request} ${names}`.split(' '), '-keyout', key, '-out', certificate];
  execFileSync('openssl', args, { stdio: 'ignore' });
  const { uid, gid } = statSync(folder);
  chownSync(key, uid, gid);
  return { certificate, key };
}
