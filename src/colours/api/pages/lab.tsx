import { BadInput } from '../../../shared/bad-input.ts';
import type { RequestContext } from '../../../shared/http/context.ts';
import { NO_STORE } from '../../../shared/http/headers.ts';
import { pageReply, type Reply } from '../../../shared/http/reply.ts';
import { queryOf } from '../../../shared/ui/browser.ts';
import { DEFAULT_LAB, parseLab } from '../../links/lab.ts';
import { LabPage } from '../../ui/lab/lab-page.tsx';

/** The lab as its link has it, so that it needs no JavaScript. */
export function labRoute({ url, origin }: RequestContext): Reply {
  try {
    return pageReply(<LabPage origin={origin} first={parseLab(queryOf(url.search))} />);
  } catch (error) {
    if (!(error instanceof BadInput)) throw error;
    const problem = {
      message: `This link cannot be read, so the lab starts afresh. ${error.message}`,
    };
    return pageReply(<LabPage origin={origin} first={DEFAULT_LAB} problem={problem} />, {
      status: 400,
      cache: NO_STORE,
    });
  }
}
