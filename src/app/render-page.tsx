import type { VNode } from 'preact';
import { renderToString } from 'preact-render-to-string';
import { CodeForm } from '../cheat/ui/tables/code-form.tsx';
import type { AppError } from '../shared/app-error.ts';
import { SiteContext } from '../shared/ui/site.ts';
import { ErrorPage } from './error-page.tsx';
import { assembleSite } from './site.ts';
import type { OptionalProduct } from './without.ts';

export function renderPage(page: VNode, without?: OptionalProduct): string {
  const html = renderToString(<SiteContext value={assembleSite(without)}>{page}</SiteContext>);
  return `<!doctype html>${html}`;
}

export function errorPage({ status, code, message, details }: AppError, origin: string): VNode {
  return (
    <ErrorPage origin={origin} status={status} detail={details.pageMessage ?? message}>
      {code === 'no-table' && <CodeForm label="Type the code again" />}
    </ErrorPage>
  );
}
