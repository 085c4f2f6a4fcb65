import { inField } from '../../shared/bad-input.ts';
import { checkLinkedSeed, parseCount } from '../../shared/text.ts';
import { parseScoring, toMatchUp } from '../match-up.ts';
import { parseTosses } from '../sequence.ts';
import { bestReply } from './best-reply.ts';
import { type Experiment, FEWEST_GAMES, MOST_GAMES, parseExperimentSeed } from './experiment.ts';

/** An experiment as typed into the form, or as it stands in a link. */
export type Draft = Readonly<Record<keyof Experiment, string>>;

export const FIRST_DRAFT: Draft = {
  user: 'RBR',
  computer: 'best',
  scoring: 'tricks',
  games: '10,000',
  seed: 'class',
};

export function parseDraft(draft: Draft): Experiment {
  const user = inField('user', () => parseTosses(draft.user));
  const scoring = inField('scoring', () => parseScoring(draft.scoring));
  const computer = wantsBest(draft)
    ? bestReply(user, scoring)
    : inField('computer', () => parseTosses(draft.computer));
  return {
    ...toMatchUp(user, computer, scoring),
    games: inField('games', () => parseCount(draft.games, FEWEST_GAMES, MOST_GAMES)),
    seed: inField('seed', () => parseExperimentSeed(checkLinkedSeed(draft.seed))),
  };
}

function wantsBest({ computer }: Draft): boolean {
  return /^\s*(best)?\s*$/i.test(computer);
}

/** The clean spelling of an experiment that was typed as `typed`. `best` stays a word. */
export function formatDraft(experiment: Experiment, typed: Draft): Draft {
  return {
    ...experiment,
    games: String(experiment.games),
    ...(wantsBest(typed) && { computer: 'best' }),
  };
}
