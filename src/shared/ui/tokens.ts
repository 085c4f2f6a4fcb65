import { KEPT_MS } from '../codes.ts';
import { readStored, writeStored } from './storage.ts';

/** What lets this browser back into a class or a table. A key is kept before joining, in case the reply is lost. */
export interface SavedToken {
  readonly code: string;
  readonly key?: string;
  readonly token?: string | undefined;
  readonly title?: string;
  readonly savedAt: number;
}

const STORED_AS = {
  teacher: 'class-teacher',
  pupil: 'class-pupil',
  player: 'cheat-tables',
} as const;
type Role = keyof typeof STORED_AS;

export function savedTokens(role: Role): SavedToken[] {
  const all = readStored(STORED_AS[role]);
  return Array.isArray(all) ? all.filter((saved) => Date.now() - saved?.savedAt < KEPT_MS) : [];
}

export function savedToken(role: Role, code: string): SavedToken | undefined {
  return savedTokens(role).find((saved) => saved.code === code);
}

export function saveToken(role: Role, saved: Omit<SavedToken, 'savedAt'>): void {
  const others = savedTokens(role).filter(({ code }) => code !== saved.code);
  writeStored(STORED_AS[role], [
    { savedAt: Date.now(), ...savedToken(role, saved.code), ...saved },
    ...others,
  ]);
}

export function forgetToken(role: Role, code: string): void {
  writeStored(
    STORED_AS[role],
    savedTokens(role).filter((saved) => saved.code !== code),
  );
}

/** `crypto.randomUUID` is not there over a classroom's plain HTTP. */
export function randomKey(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join('-');
}
