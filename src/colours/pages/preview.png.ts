import { sitePreview } from '../../cards/ui/site-preview.ts';

export const GET = sitePreview({
  title: 'The colour game',
  line: 'Three colours, one pack. It only looks fair.',
  cards: ['QH', 'AS', '7D'],
});
