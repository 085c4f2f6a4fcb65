import { keysOf } from '../../../shared/lists.ts';
import { pageQuery } from '../../../shared/ui/browser.ts';
import { CHOICES, isStandard, type Rules } from '../../house-rules.ts';

export function rulesQuery(rules: Rules): Record<string, string> {
  const names = isStandard(rules) ? [] : keysOf(CHOICES);
  return Object.fromEntries(names.map((name) => [name, String(rules[name])]));
}

/** Returns whichever of these values the page's query gives for a name. */
export function linkedValue<T>(name: string, values: readonly T[]): T | undefined {
  const text = pageQuery().get(name)?.trim().toLowerCase();
  return values.find((value) => String(value) === text);
}

export function linkedRules(): Partial<Rules> {
  const linked = keysOf(CHOICES).map((name) => [name, linkedValue<unknown>(name, CHOICES[name])]);
  return Object.fromEntries(linked.filter(([, value]) => value !== undefined));
}

/** A link to a page that starts from these rules. */
export function linkWith(path: '/cheat' | '/cheat/instructions', rules: Rules): string {
  return isStandard(rules) ? path : `${path}?${new URLSearchParams(rulesQuery(rules))}`;
}
