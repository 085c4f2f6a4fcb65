import { HighScores } from '../cheat/ui/scores/cheat-scores.client.tsx';
import { hydrateIsland } from '../shared/ui/island.tsx';

hydrateIsland('cheat-scores', HighScores);
