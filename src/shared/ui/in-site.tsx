import { type ComponentChildren, type FunctionComponent, h, type VNode } from 'preact';
import { type Site, SiteContext } from './site.ts';

interface Props<P> {
  readonly site: Site;
  readonly of: FunctionComponent<P>;
  readonly props: NoInfer<P>;
  readonly children?: ComponentChildren;
}

/** Renders a page from Astro, which passes no Preact context from one component to the next. */
export function InSite<P extends object>({ site, of, props, children }: Props<P>): VNode {
  return <SiteContext value={site}>{h(of, props, children)}</SiteContext>;
}
