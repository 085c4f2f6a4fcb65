import { HighScores } from '../ui/cheat/high-scores.tsx';
import { hydrateIsland } from '../ui/site/island.tsx';

hydrateIsland('cheat-scores', HighScores);
