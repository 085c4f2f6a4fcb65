import { type FunctionComponent, h, hydrate, type VNode } from 'preact';
import { guardedRender } from './translators.ts';

interface Props<P> {
  readonly name: string;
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

/** Brings an island to life. On the server, which imports the same file to render it, it does nothing. */
export function hydrateIsland<P extends object>(
  name: string,
  component: FunctionComponent<P>,
  extra: Partial<P> = {},
): void {
  if (typeof document === 'undefined') return;
  const root = document.querySelector<HTMLElement>(`[data-island="${name}"]`);
  if (!root) throw new Error(`This page has no island named "${name}".`);
  const props = { ...JSON.parse(root.dataset['props'] ?? '{}'), ...extra };
  guardedRender(() => hydrate(h(component, props), root));
  root.dataset['hydrated'] = '';
}
