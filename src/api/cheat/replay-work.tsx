import { replayOf } from '../../cheat/reports.ts';
import { reviewed, reviewGame } from '../../cheat/review/review.ts';
import { finishedFrom } from '../../store/played.ts';
import { ReplayPage } from '../../ui/cheat/replay/replay-page.tsx';
import { ReplayPicture } from '../../ui/pictures/replay-picture.tsx';
import { renderPage } from '../http/page-reply.tsx';
import { formatJson } from '../http/reply.ts';
import { drawPng } from '../preview/draw.ts';
import type { ReplayJobs } from './replay-jobs.ts';

export const replayJobs: ReplayJobs = {
  async review(record) {
    const game = finishedFrom(record);
    return game && JSON.stringify(reviewGame(replayOf(game, ''), game.wasCovered));
  },

  async draw({ record, link, format, findings }) {
    const game = finishedFrom(record);
    if (!game) return undefined;
    const replay = replayOf(game, link);
    if (format === 'png') return drawPng(<ReplayPicture replay={replay} />);
    const whole = reviewed(replay, JSON.parse(findings));
    return format === 'json' ? formatJson(whole) : renderPage(<ReplayPage replay={whole} />);
  },
};
