import { unescape as decodePath } from 'node:querystring';
import { parseAccept } from 'hono/utils/accept';
import type { FunctionComponent } from 'preact';
import type { Handler, RequestContext } from '../../shared/http/context.ts';
import { REVALIDATE } from '../../shared/http/headers.ts';
import { pageReply, type Reply, redirect } from '../../shared/http/reply.ts';
import type { Route, RouteGroup } from '../../shared/http/route.ts';
import { queryOf } from '../../shared/ui/browser.ts';
import { chooseLanguage } from '../ui/languages/choose.ts';
import { BoardPage, JoinPage, type LessonPageProps, WorksheetPage } from '../ui/pages.tsx';

/** In the language that `?lang=` names, or else the browser's. */
function inLanguage(Page: FunctionComponent<LessonPageProps>): Handler {
  return ({ request, url, origin }) => {
    const accepted = parseAccept(request.headers.get('accept-language') ?? '');
    const language = chooseLanguage([
      queryOf(url.search).get('lang') ?? '',
      ...accepted.filter(({ q }) => q > 0).map(({ type }) => type),
    ]);
    const headers = { vary: 'Accept-Language', 'content-language': language.code };
    return pageReply(<Page language={language} url={origin + url.pathname} />, { headers });
  };
}

/** Whatever was typed from the board, such as `/Join` or `/join KF6XYQ`, leads to the one address. */
function typedJoinRoute({ url, rest }: RequestContext): Reply {
  const query = new URLSearchParams(url.search);
  const code = decodePath(rest).replace(/\.html$|^[\s/+]+|\/$/g, '');
  if (code) query.set('code', code);
  return redirect(`/join${query.size > 0 ? '?' : ''}${query}`);
}

const page = (path: string, handler: Handler): Route => ({
  method: 'GET',
  path,
  handler,
  cache: REVALIDATE,
});

export const lessonPages: RouteGroup = {
  product: 'lesson',
  routes: [
    page('/join', inLanguage(JoinPage)),
    ...['/join*', '/Join*', '/JOIN*'].map((path) => page(path, typedJoinRoute)),
    page('/class/board', inLanguage(BoardPage)),
    page('/class/worksheet', inLanguage(WorksheetPage)),
  ],
};
