import { renderToString } from 'preact-render-to-string';
import { CardSprite } from '../../cards/ui/sprite.tsx';
import type { ProgramReport } from '../learning/program.ts';
import { ProgramView } from './program-view.tsx';

/** Renders a page that needs no server, with its styles and card faces inline. */
export function feedbackPage(
  { submission, ...marking }: ProgramReport & { readonly submission: string },
  css: string,
  origin: string | undefined,
): string {
  const page = (
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta
          http-equiv="Content-Security-Policy"
          content="default-src 'none'; style-src 'unsafe-inline'"
        />
        <title>{`Feedback on ${submission}`}</title>
        <style dangerouslySetInnerHTML={{ __html: css }} />
      </head>
      <body>
        <main class="stack">
          <h1>
            Feedback on <bdi>{submission}</bdi>
          </h1>
          <ProgramView {...marking} origin={origin} />
        </main>
        <footer>Marked by Same Deal, which ran the program and read what it printed.</footer>
        {marking.example?.stated && (
          <svg width="0" height="0" aria-hidden="true">
            <CardSprite />
          </svg>
        )}
      </body>
    </html>
  );
  return `<!doctype html>${renderToString(page)}`;
}
