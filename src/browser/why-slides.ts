import { hydrateIsland } from '../ui/site/island.tsx';
import { WhySlides } from '../ui/why/lesson/slides.tsx';

hydrateIsland('why-slides', WhySlides);
