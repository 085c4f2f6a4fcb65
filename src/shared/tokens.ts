import { hexDigest } from './digest.ts';

// A token is worked out from the client's key and a random salt. So a request that is sent again
// gets the same token, though we keep only hashes of the token and the key.
// Classes and tables both store these hashes, so the prefixes are frozen.

/** What is stored of a token: enough to recognise it or its key, but not to recover either. */
export interface HashedToken {
  readonly salt: string;
  readonly token_hash: string;
  readonly key_hash: string;
}

export function tokenFor(key: string, { salt }: Pick<HashedToken, 'salt'>): string {
  return hexDigest(`class-token:${salt}:${key}`, 32);
}

export function hashOfToken(token: string): string {
  return hexDigest(`class-token-hash:${token}`);
}

export function hashedTokenFor(key: string, salt: string): HashedToken {
  return {
    salt,
    token_hash: hashOfToken(tokenFor(key, { salt })),
    key_hash: hexDigest(`class-key:${key}`),
  };
}
