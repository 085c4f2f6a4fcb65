import { sitePreview } from '../../cards/ui/site-preview.ts';

export const GET = sitePreview({
  title: 'Cheat',
  line: '“Three sevens.” Do you believe it?',
  cards: ['7H', '7S', 'KD'],
});
