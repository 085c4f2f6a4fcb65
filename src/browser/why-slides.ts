import { WhySlides } from '../lesson/ui/why/why-slides.client.tsx';
import { hydrateIsland } from '../shared/ui/island.tsx';

hydrateIsland('why-slides', WhySlides);
