import { sitePreview } from '../../cards/ui/site-preview.ts';

export const GET = sitePreview({
  title: 'Take a seat',
  line: 'Cheat with friends, from one link.',
  cards: ['KS', 'KH', '3C'],
});
