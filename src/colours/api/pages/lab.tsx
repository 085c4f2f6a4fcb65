import { frameableReply } from '../../../app/render-page.tsx';
import { BadInput } from '../../../shared/bad-input.ts';
import type { RequestContext } from '../../../shared/http/context.ts';
import { CDN_CACHED, NO_STORE } from '../../../shared/http/headers.ts';
import { queryOf } from '../../../shared/ui/browser.ts';
import { FIRST_LAB, parseLab } from '../../links/lab.ts';
import { LabPage } from '../../ui/lab/lab-page.tsx';

/** The lab as its link has it, so that it needs no JavaScript. */
export function labRoute(context: RequestContext): Response {
  const { url, origin } = context;
  try {
    return frameableReply(
      context,
      <LabPage origin={origin} first={parseLab(queryOf(url.search))} />,
      CDN_CACHED,
    );
  } catch (error) {
    if (!(error instanceof BadInput)) throw error;
    const problem = {
      message: `This link cannot be read, so the lab starts afresh. ${error.message}`,
    };
    return frameableReply(
      context,
      <LabPage origin={origin} first={FIRST_LAB} problem={problem} />,
      NO_STORE,
      400,
    );
  }
}
