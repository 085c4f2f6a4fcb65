import { KEPT_MS } from '../../classes/lesson.ts';
import { unlessBad } from '../../util/bad-input.ts';
import { parseCode } from '../../util/codes.ts';
import { pageQuery } from '../site/browser.ts';
import { recall, remember } from '../site/remember.ts';

/** What lets this browser back into a class. A pupil's key is kept before they join, in case the reply is lost. */
export interface Pass {
  readonly code: string;
  readonly key?: string;
  readonly token?: string | undefined;
  readonly title?: string;
  readonly savedAt: number;
}

type Role = 'teacher' | 'pupil';

export function passesOf(role: Role): Pass[] {
  const passes = recall(`class-${role}`);
  return Array.isArray(passes) ? passes.filter((pass) => Date.now() - pass?.savedAt < KEPT_MS) : [];
}

export function passFor(role: Role, code: string): Pass | undefined {
  return passesOf(role).find((pass) => pass.code === code);
}

export function keepPass(role: Role, pass: Omit<Pass, 'savedAt'>): void {
  const others = passesOf(role).filter(({ code }) => code !== pass.code);
  remember(`class-${role}`, [
    { savedAt: Date.now(), ...passFor(role, pass.code), ...pass },
    ...others,
  ]);
}

export function dropPass(role: Role, code: string): void {
  remember(
    `class-${role}`,
    passesOf(role).filter((pass) => pass.code !== code),
  );
}

/** `crypto.randomUUID` is not there over a classroom's plain HTTP. */
export function randomKey(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join('-');
}

export function codeInAddress(): string | undefined {
  return unlessBad(() => parseCode(pageQuery().get('code') ?? '', 'class'));
}
