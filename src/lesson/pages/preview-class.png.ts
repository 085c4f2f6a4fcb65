import { sitePreview } from '../../cards/ui/site-preview.ts';

export const GET = sitePreview({
  title: 'Join your class',
  line: 'Pick three colours, and play the computer.',
  cards: ['QH', 'AS', '7D'],
});
