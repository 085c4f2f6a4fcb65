import { createContext, type VNode } from 'preact';
import { useContext } from 'preact/hooks';

export interface MenuItem {
  readonly label: string;
  readonly href: string;
  /** The paths at which it is the current item. */
  readonly section: RegExp;
  /** Set where the page refuses to be framed, so that the link leaves any frame. */
  readonly target?: '_top';
}

/** What a page needs to know of the site that the app has assembled around it. */
export interface Site {
  readonly menu: readonly MenuItem[];
  /** Games that the home page and error pages suggest besides the main one. */
  readonly otherGames: readonly MenuItem[];
  /** What the page at a path adds to its head, if it is part of an app that can be installed. */
  installTags(pathname: string): VNode | null;
  /** The SVG that cards are drawn from, with or without their faces. */
  sprite(hasFaces?: boolean): string;
}

declare global {
  namespace App {
    /** `Astro.locals`. */
    interface Locals {
      site: Site;
    }
  }
}

export const SiteContext = createContext<Site | undefined>(undefined);

export function useSite(): Site {
  const site = useContext(SiteContext);
  if (!site) throw new Error('Render a page with renderPage, or inside InSite.');
  return site;
}
