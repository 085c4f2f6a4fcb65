import type { RenderPage } from '../../shared/http/context.ts';
import { drawPng } from '../../shared/http/draw-png.ts';
import { formatJson } from '../../shared/http/reply.ts';
import { replayOf } from '../reports.ts';
import { reviewGame, withReview } from '../review/review.ts';
import { finishedFrom } from '../store/played.ts';
import { ReplayPage } from '../ui/replay/replay-page.tsx';
import { ReplayPicture } from '../ui/replay/replay-picture.tsx';
import type { ReplayJobs } from './replay-jobs.ts';

export function replayJobs(renderPage: RenderPage): ReplayJobs {
  return {
    async review(record) {
      const game = finishedFrom(record);
      return game && JSON.stringify(reviewGame(replayOf(game, ''), game.wasCovered));
    },

    async draw({ record, link, format, findings }) {
      const game = finishedFrom(record);
      if (!game) return undefined;
      const replay = replayOf(game, link);
      if (format === 'png') return drawPng(<ReplayPicture replay={replay} />);
      const whole = withReview(replay, JSON.parse(findings));
      return format === 'json' ? formatJson(whole) : renderPage(<ReplayPage replay={whole} />);
    },
  };
}
