import { AppError } from '../../shared/app-error.ts';
import type { RenderPage } from '../../shared/http/context.ts';
import { drawPng } from '../../shared/http/draw-png.ts';
import { formatJson } from '../../shared/http/reply.ts';
import { parseReplayCode } from '../link/code.ts';
import { type ReportableGame, replayOf, reportOf } from '../reports.ts';
import { reviewGame, withReview } from '../review/review.ts';
import { finishedFrom } from '../store/played.ts';
import { ReplayPage } from '../ui/replay/replay-page.tsx';
import { ReplayPicture } from '../ui/replay/replay-picture.tsx';
import type { ReplayJobs, ReplaySource } from './replay-jobs.ts';

export function replayJobs(renderPage: RenderPage): ReplayJobs {
  return {
    async review(source) {
      const game = gameIn(source);
      return game && JSON.stringify(reviewGame(replayOf(game, ''), game.wasCovered));
    },

    async draw({ source, link, format, findings }) {
      const game = gameIn(source);
      if (!game) return undefined;
      const replay = replayOf(game, link);
      if (format === 'png') return drawPng(<ReplayPicture replay={replay} />);
      const whole = withReview(replay, JSON.parse(findings));
      return format === 'json' ? formatJson(whole) : renderPage(<ReplayPage replay={whole} />);
    },
  };
}

function gameIn(source: ReplaySource): ReportableGame | undefined {
  if (typeof source !== 'string') return finishedFrom(source);
  try {
    return reportOf(parseReplayCode(source));
  } catch (error) {
    if (error instanceof AppError) return undefined;
    throw error;
  }
}
