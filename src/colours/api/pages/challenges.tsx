import { BadInput } from '../../../shared/bad-input.ts';
import { wantsPage } from '../../../shared/http/accept.ts';
import type { RequestContext } from '../../../shared/http/context.ts';
import { readRequest } from '../../../shared/http/entries.ts';
import { errorPageReply, problemReply } from '../../../shared/http/problem.ts';
import { pageReply, type Reply, redirect } from '../../../shared/http/reply.ts';
import { answerWith, formatChallenge, parseChallenge } from '../../links/challenge.ts';
import { summaryOf } from '../../odds/analysis.ts';
import { reportOf } from '../../report.ts';
import { ChallengePage } from '../../ui/form/challenge-page.tsx';
import { GamePage } from '../../ui/game/game-page.tsx';
import { dealtQuery, visitOf } from '../dealt.ts';
import { PickRequest, userSequence } from '../requests.ts';
import { readLink } from './links.ts';

/** The invitation to pick, or once the link holds a pick, that game beside the challenger's. */
export function challengeRoute(context: RequestContext): Reply {
  const { url, origin } = context;
  const { game, answer } = readLink(url, parseChallenge);
  const invitation = formatChallenge({ game });
  if (!answer) return pageReply(<ChallengePage url={origin + invitation} game={game} />);
  const challenge = {
    rival: summaryOf(game),
    invitation,
    url: origin + formatChallenge({ game, answer }),
  };
  const { picked, cache } = visitOf(context);
  const page = <GamePage game={reportOf(answer, origin)} dealt={picked} challenge={challenge} />;
  return pageReply(page, { cache });
}

export async function answerRoute(context: RequestContext): Promise<Reply> {
  const { url, origin } = context;
  const { game } = readLink(url, parseChallenge);
  const user = userSequence(await readRequest(context, PickRequest));
  try {
    const answered = formatChallenge({ game, answer: answerWith(user, game) });
    return redirect(answered + dealtQuery(context, 'named'));
  } catch (error) {
    if (!(error instanceof BadInput)) throw error;
    const refusal = new BadInput(error.message, 'user', error.code);
    if (!wantsPage(context.request)) return problemReply(refusal);
    const page = (
      <ChallengePage
        url={origin + formatChallenge({ game })}
        game={game}
        refused={{ user, problem: error }}
      />
    );
    return errorPageReply(context.request, refusal, page);
  }
}
