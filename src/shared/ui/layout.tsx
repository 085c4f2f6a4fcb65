import type { ComponentChildren, VNode } from 'preact';
import { scriptUrls, sheetUrl } from './asset-urls.ts';
import { PREVIEW } from './picture-size.ts';
import { useSite } from './site.ts';

interface Props {
  readonly title: string;
  readonly description: string;
  /** The page's absolute address. */
  readonly url: string;
  readonly picture?: string;
  /** The address of an oEmbed reply for the page. */
  readonly oembed?: string;
  /** The name of its `.client.ts(x)` file. */
  readonly script?: string;
  /** The names of the `.sheet.css` files that it needs besides the site's own, in order. */
  readonly sheets?: readonly string[];
  /** Lets a page restyle the frame around it, and size its own text. */
  readonly bodyClass?: string;
  /** Leaves out every link to the rest of the site, which would give a lesson away. */
  readonly isBare?: boolean;
  /** English, unless this says otherwise. */
  readonly language?: { readonly code: string; readonly direction: 'ltr' | 'rtl' };
  /** False for a page that never turns a card up. */
  readonly hasFaces?: boolean;
  readonly children?: ComponentChildren;
}

/** These pages refuse to be framed, so their links leave the frame, if they are in one. */
const FOOTER_LINKS = {
  '/docs/shuffle': 'How we shuffle',
  '/check': 'Check a program',
  '/api': 'The API',
  '/privacy': 'Privacy',
  '/licences.txt': 'Licences',
};

/**
 * The frame of every page, whether Astro builds it or a function renders it. It holds the cards' faces,
 * because a sandboxed frame may not `<use>` another file.
 */
export function Layout(props: Props): VNode {
  const { pathname } = new URL(props.url);
  const { sprite } = useSite();
  return (
    <html
      lang={props.language?.code ?? 'en'}
      dir={props.language?.direction}
      class={props.bodyClass ? undefined : 'scales'}
    >
      <Head {...props} />
      <body class={props.bodyClass}>
        {!props.isBare && (
          <>
            <a class="skip" href="#main">
              Skip to the content
            </a>
            <Masthead pathname={pathname} />
          </>
        )}
        <main id="main">{props.children}</main>
        {!props.isBare && (
          <footer>
            <span>Same Deal: card games that anyone can replay, card for card.</span>
            {Object.entries(FOOTER_LINKS).map(([href, label]) => (
              <a key={href} href={href} target="_top">
                {label}
              </a>
            ))}
          </footer>
        )}
        <svg hidden dangerouslySetInnerHTML={{ __html: sprite(props.hasFaces) }} />
      </body>
    </html>
  );
}

function Masthead({ pathname }: { readonly pathname: string }): VNode {
  const { menu } = useSite();
  return (
    <header class="masthead">
      <a class="brand" href="/">
        <img src="/favicon.svg" alt="" width="28" height="28" />
        Same Deal
      </a>
      <nav aria-label="Site">
        {menu.map(({ label, section, ...link }) => (
          <a key={label} {...link} aria-current={section.test(pathname) ? 'true' : undefined}>
            {label}
          </a>
        ))}
      </nav>
    </header>
  );
}

function Head({
  title,
  description,
  url,
  picture = '/preview.png',
  oembed,
  script,
  sheets = [],
}: Props): VNode {
  const { installTags } = useSite();
  const [entry, ...imports] = script ? scriptUrls(script) : [];
  return (
    <head>
      <meta charset="utf-8" />
      <meta name="viewport" content="width=device-width, initial-scale=1" />
      <title>{`${title} · Same Deal`}</title>
      <meta name="description" content={description} />
      <meta name="color-scheme" content="light dark" />
      <meta property="og:site_name" content="Same Deal" />
      <meta property="og:type" content="website" />
      <meta property="og:title" content={title} />
      <meta property="og:description" content={description} />
      <meta property="og:url" content={url} />
      <meta property="og:image" content={new URL(picture, url).href} />
      <meta property="og:image:width" content={String(PREVIEW.width)} />
      <meta property="og:image:height" content={String(PREVIEW.height)} />
      <meta property="og:image:alt" content={`Playing cards on a green table: ${title}`} />
      <meta name="twitter:card" content="summary_large_image" />
      {oembed && (
        <link rel="alternate" type="application/json+oembed" href={oembed} title={title} />
      )}
      <link rel="icon" href="/favicon.svg" type="image/svg+xml" />
      {installTags(new URL(url).pathname)}
      {['site', ...sheets].map((sheet) => (
        <link key={sheet} rel="stylesheet" href={sheetUrl(sheet)} />
      ))}
      <noscript>
        <link rel="stylesheet" href={sheetUrl('noscript')} />
      </noscript>
      {imports.map((href) => (
        <link key={href} rel="modulepreload" href={href} />
      ))}
      {entry && <script type="module" src={entry} />}
    </head>
  );
}
