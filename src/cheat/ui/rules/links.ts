import { keysOf } from '../../../shared/lists.ts';
import { pageQuery } from '../../../shared/ui/browser.ts';
import { CHOICES, isStandard, type Rules } from '../../house-rules.ts';

// House rules in the query of a link.

export function rulesQuery(rules: Rules): Record<string, string> {
  const names = isStandard(rules) ? [] : keysOf(CHOICES);
  return Object.fromEntries(names.map((name) => [name, String(rules[name])]));
}

/** The one of these values that this page's query names. */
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
