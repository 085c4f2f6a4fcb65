import { type Slide, slideNumber } from '../../classes/lesson.ts';
import type { Outcomes } from '../../classes/schemas.ts';
import { grouped } from '../../util/figures.ts';
import { at } from '../../util/lists.ts';

/** One for each of the lesson's slides. None gives away the next. */
const SLIDE_NAMES = [
  'Join',
  'Round 1',
  'The odds',
  'The computer’s picks',
  'The rule',
  'Round 2',
  'Summary',
];

export function nameSlide(slide: Slide): string {
  return at(SLIDE_NAMES, slideNumber(slide));
}

export function tellOutcomes({ user, draw, computer }: Outcomes): string {
  return `${grouped(user)} won, ${grouped(draw)} drawn, ${grouped(computer)} lost`;
}

export const RULE = 'Flip their middle colour, and put it in front of their first two.';
/** By cards, two of the eight best replies break the rule. */
export const RULE_BY_CARDS = 'By cards, RRB does better still against BRB, and BBR against RBR.';
