import { HighScores } from '../ui/cheat/scores/high-scores.tsx';
import { hydrateIsland } from '../ui/site/island.tsx';

hydrateIsland('cheat-scores', HighScores);
