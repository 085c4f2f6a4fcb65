import { type FunctionComponent, h, hydrate, type VNode } from 'preact';
import { draw } from './translators.ts';

type IslandName =
  | 'deal-form'
  | 'game'
  | 'compact-game'
  | 'ten'
  | 'checker'
  | 'class-maker'
  | 'class-board'
  | 'class-controls'
  | 'class-pupil'
  | 'why'
  | 'why-slides'
  | 'explorer'
  | 'experiment'
  | 'cheat-menu'
  | 'cheat-instructions'
  | 'cheat-table-maker'
  | 'cheat-table'
  | 'cheat-replay'
  | 'cheat-scores';

interface Props<P> {
  readonly name: IslandName;
  readonly of: FunctionComponent<P>;
  readonly props: NoInfer<P>;
}

/** A part of a page that a script will hydrate. A function cannot emit Astro's islands, so we have our own. */
export function Island<P extends object>({ name, of, props }: Props<P>): VNode {
  return (
    <div data-island={name} data-props={JSON.stringify(props)}>
      {h(of, props)}
    </div>
  );
}

export function hydrateIsland<P extends object>(
  name: IslandName,
  component: FunctionComponent<P>,
  extra: Partial<P> = {},
): void {
  const root = document.querySelector<HTMLElement>(`[data-island="${name}"]`);
  if (!root) throw new Error(`This page has no island named "${name}".`);
  const props = { ...JSON.parse(root.dataset['props'] ?? '{}'), ...extra };
  draw(() => hydrate(h(component, props), root));
  root.dataset['hydrated'] = '';
}
