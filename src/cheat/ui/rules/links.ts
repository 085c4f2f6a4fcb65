import { keysOf } from '../../../shared/lists.ts';
import { pageQuery } from '../../../shared/ui/browser.ts';
import { CHOICES, isStandard, RULES_V1, type Rules } from '../../house-rules.ts';
import { LEVELS } from '../../levels.ts';
import { type GameChoices, usualEnding } from './game-terms.ts';

export interface MenuChoices extends GameChoices {
  readonly seed: string;
}

type Query = ReadonlyMap<string, string>;

export const USUAL_CHOICES: MenuChoices = {
  ...RULES_V1,
  ends: undefined,
  level: 'normal',
  seed: '',
};

export function rulesQuery(rules: Rules): Record<string, string> {
  const names = isStandard(rules) ? [] : keysOf(CHOICES);
  return Object.fromEntries(names.map((name) => [name, String(rules[name])]));
}

/** Returns whichever of these values a query gives for a name. */
function linkedValue<T>(query: Query, name: string, values: readonly T[]): T | undefined {
  const text = query.get(name)?.trim().toLowerCase();
  return values.find((value) => String(value) === text);
}

function linkedRules(query: Query): Partial<Rules> {
  const linked = keysOf(CHOICES).map((name) => [
    name,
    linkedValue<unknown>(query, name, CHOICES[name]),
  ]);
  return Object.fromEntries(linked.filter(([, value]) => value !== undefined));
}

/** A link may set any choice. Links spell out every rule, so a usual ending counts as not picked. */
export function linkedChoices(query: Query = pageQuery()): MenuChoices {
  const { ends, ...choices } = {
    ...USUAL_CHOICES,
    ...linkedRules(query),
    level: linkedValue(query, 'level', LEVELS) ?? USUAL_CHOICES.level,
    seed: query.get('seed') ?? '',
  };
  return ends === usualEnding(choices) ? choices : { ...choices, ends };
}

/** A link to a page that starts from these rules, and from the level and seed of any choices. */
export function linkWith(
  path: '/cheat' | '/cheat/instructions',
  rules: Rules,
  { level, seed } = USUAL_CHOICES,
): string {
  const query = new URLSearchParams({
    ...(level !== USUAL_CHOICES.level && { level }),
    ...rulesQuery(rules),
    ...(seed && { seed }),
  }).toString();
  return query ? `${path}?${query}` : path;
}
