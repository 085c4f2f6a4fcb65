import { type ErrorTable, errorsFrom } from '../../shared/app-error.ts';
import { MOST_PUPILS } from '../lesson.ts';

export const LESSON_ERRORS = {
  'not-teacher': [403, 'Only the teacher may', 'Only the teacher can do that.'],
  'not-pupil': [403, 'Only a pupil may', 'Only a pupil can play. Join the class first.'],
  'no-class': [404, 'No class has that code'],
  'class-closed': [409, 'The lesson is over', 'This lesson is over, so nobody else can join.'],
  'class-locked': [
    409,
    'The teacher has locked the class',
    'The teacher has locked this class. Ask them to unlock it.',
  ],
  'class-full': [
    409,
    'The class has no more room',
    `This class is full: it holds ${MOST_PUPILS} pupils.`,
  ],
  'too-many-games': [409, 'The pupil has played as many games as one may in a round'],
  'wrong-stage': [
    409,
    'The lesson is not at a round of play',
    'The lesson has moved on, so those games were not played.',
  ],
  'wrong-played': [
    409,
    'The pupil has played another number of games',
    'You have played in another tab. Try again in a moment.',
  ],
  'wrong-pick': [
    409,
    'The computer has another pick for the pupil to answer',
    'The computer has a new pick, so those games were not played.',
  ],
  'not-asked': [
    409,
    'The pupil cannot vote or predict now',
    'The lesson has moved on, so that was not counted.',
  ],
} satisfies ErrorTable;

export const lessonError = errorsFrom(LESSON_ERRORS);
