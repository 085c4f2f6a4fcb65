import { KEPT_MS } from '../../classes/lesson.ts';
import { recall, remember } from './remember.ts';

/** What lets this browser back into a class or a table. A key is kept before joining, in case the reply is lost. */
export interface Pass {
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

/** Each lasts as long as a class does, which is far longer than any table. */
export function passesOf(role: Role): Pass[] {
  const passes = recall(STORED_AS[role]);
  return Array.isArray(passes) ? passes.filter((pass) => Date.now() - pass?.savedAt < KEPT_MS) : [];
}

export function passFor(role: Role, code: string): Pass | undefined {
  return passesOf(role).find((pass) => pass.code === code);
}

export function keepPass(role: Role, pass: Omit<Pass, 'savedAt'>): void {
  const others = passesOf(role).filter(({ code }) => code !== pass.code);
  remember(STORED_AS[role], [
    { savedAt: Date.now(), ...passFor(role, pass.code), ...pass },
    ...others,
  ]);
}

export function dropPass(role: Role, code: string): void {
  remember(
    STORED_AS[role],
    passesOf(role).filter((pass) => pass.code !== code),
  );
}

/** `crypto.randomUUID` is not there over a classroom's plain HTTP. */
export function randomKey(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join('-');
}
