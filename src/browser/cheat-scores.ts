import { HighScores } from '../ui/cheat/high-scores.tsx';
import { wake } from '../ui/site/island.tsx';

wake('cheat-scores', HighScores);
