import { inField } from '../../shared/bad-input.ts';
import { checkLinkedSeed, parseCount } from '../../shared/text.ts';
import { parseScoring, toMatchUp } from '../match-up.ts';
import { parseTosses } from '../sequence.ts';
import { bestReply } from './best-reply.ts';
import { type Experiment, FEWEST_GAMES, MOST_GAMES, parseExperimentSeed } from './experiment.ts';

/** An experiment's fields as unchecked text, from the form or a link. */
export type ExperimentDraft = Readonly<Record<keyof Experiment, string>>;

export const DEFAULT_DRAFT: ExperimentDraft = {
  user: 'RBR',
  computer: 'best',
  scoring: 'tricks',
  games: '10,000',
  seed: 'class',
};

export function parseDraft(draft: ExperimentDraft): Experiment {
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

function wantsBest({ computer }: ExperimentDraft): boolean {
  return /^\s*(best)?\s*$/i.test(computer);
}

/** Normalises the fields of `typed`, but keeps `best` as a word. */
export function formatDraft(experiment: Experiment, typed: ExperimentDraft): ExperimentDraft {
  return {
    ...experiment,
    games: String(experiment.games),
    ...(wantsBest(typed) && { computer: 'best' }),
  };
}
