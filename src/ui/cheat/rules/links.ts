import { CHOICES, isStandard, RULES_V1, type Rules } from '../../../cheat/house-rules.ts';
import { keysOf } from '../../../util/lists.ts';
import { pageQuery } from '../../site/browser.ts';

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

export function linkedRules(): Rules {
  const linked = keysOf(CHOICES).map((name) => [
    name,
    linkedValue<unknown>(name, CHOICES[name]) ?? RULES_V1[name],
  ]);
  return Object.fromEntries(linked);
}

/** A link to a page that starts from these rules. */
export function linkWith(path: '/cheat' | '/cheat/instructions', rules: Rules): string {
  return isStandard(rules) ? path : `${path}?${new URLSearchParams(rulesQuery(rules))}`;
}
