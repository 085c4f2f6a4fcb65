/** Storage did not answer, or answered with a failure. A write may or may not have landed. */
export class StorageFailure extends Error {
  override readonly name: string = 'StorageFailure';
  /** What a client is told. The message is for the log. */
  readonly summary: string = 'Storage is not answering.';
}

/** A failure that trying again will not cure. Its message gives the cause and the cure, and no secret. */
export class SetUpFault extends StorageFailure {
  override readonly name: string = 'SetUpFault';
}

/** Writing to a database whose tables we do not know could spoil it for the release that does. */
export class LaterRelease extends SetUpFault {
  override readonly name = 'LaterRelease';

  constructor(migration: string) {
    super(
      `The database was upgraded by a later release of Same Deal (migration ${migration}), so this one will not use it. Run that release, or restore a backup from before it.`,
    );
  }
}

const UNTRUSTED =
  'The database’s certificate is not signed by an authority that Node knows, and sslmode=require checks it. Add sslrootcert=FILE to DATABASE_URL, or use sslmode=no-verify to encrypt without checking.';

/** By the driver's code, or by its message where it gives no code. */
const SET_UP_FAULTS = {
  '22P05':
    'The database’s encoding is not UTF-8, so it cannot hold every name. Use one made with "createdb --encoding=UTF8 --template=template0", and move any data with pg_dump.',
  '25006':
    'The database is read-only. Give DATABASE_URL the address of the primary, with a role that may write.',
  '28000':
    'Postgres does not let this role in from here. Check the user and sslmode in DATABASE_URL, and pg_hba.conf.',
  '28P01':
    'Postgres refused the password. Check it in DATABASE_URL, where marks such as % and # are written as %25 and %23.',
  '3D000': 'Postgres has no database of the name in DATABASE_URL. Make it with createdb.',
  '3F000': 'The role has no schema in which to make tables. Make it the owner of the database.',
  '42501':
    'The database role may not make or change our tables. Put their owner in DATABASE_URL, or for a new database run "GRANT CREATE ON SCHEMA public TO ROLE".',
  DEPTH_ZERO_SELF_SIGNED_CERT: UNTRUSTED,
  SELF_SIGNED_CERT_IN_CHAIN: UNTRUSTED,
  UNABLE_TO_GET_ISSUER_CERT_LOCALLY: UNTRUSTED,
  UNABLE_TO_VERIFY_LEAF_SIGNATURE: UNTRUSTED,
  CERT_HAS_EXPIRED: 'The database’s certificate has expired. Renew it.',
  ERR_TLS_CERT_ALTNAME_INVALID:
    'The database’s certificate is for another host name. Use that name in DATABASE_URL.',
  'The server does not support SSL connections':
    'Postgres has no TLS. Turn on its "ssl" setting, or use sslmode=disable in DATABASE_URL.',
  'SASL: SCRAM-SERVER-FIRST-MESSAGE: client password must be a string':
    'Postgres wants a password. Write DATABASE_URL as postgres://USER:PASSWORD@HOST/NAME.',
  SQLITE_MISSING:
    'SQLite’s native module, libsql, does not load on this machine. Install again with optional dependencies, or set DATABASE_URL to use Postgres.',
  SQLITE_NOTADB:
    'same-deal.db is not a SQLite database. Restore a backup over it, or move it away to start afresh.',
  SQLITE_READONLY:
    'same-deal.db may not be written. Give it, and the files beside it, to the user who runs the server.',
} as const;

export function setUpFault(code: keyof typeof SET_UP_FAULTS, cause?: unknown): SetUpFault {
  return new SetUpFault(SET_UP_FAULTS[code], { cause });
}

function isSetUpFault(code: string): code is keyof typeof SET_UP_FAULTS {
  return Object.hasOwn(SET_UP_FAULTS, code);
}

/** Keeps only a driver's code for the message, because its own words may quote a seed or a password. */
export function toStorageFailure(cause: unknown): StorageFailure {
  if (cause instanceof StorageFailure) return cause;
  const { code, message = '' }: Partial<NodeJS.ErrnoException> =
    cause instanceof Error ? cause : {};
  const known = [String(code), message].find(isSetUpFault);
  return known ? setUpFault(known, cause) : new StorageFailure(code || 'no answer', { cause });
}
