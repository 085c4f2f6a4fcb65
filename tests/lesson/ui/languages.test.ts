import { describe, expect, test } from 'vitest';
import { LESSON_ERRORS } from '../../../src/lesson/api/errors.ts';
import { CATALOGUES } from '../../../src/lesson/ui/languages/catalogues.ts';
import { chooseLanguage } from '../../../src/lesson/ui/languages/choose.ts';
import { LessonWords } from '../../../src/lesson/ui/languages/words.ts';
import { translateProblem } from '../../../src/lesson/ui/wording.ts';
import { HTTP_ERRORS } from '../../../src/shared/http/errors.ts';
import { range } from '../../../src/shared/lists.ts';

const english = CATALOGUES.en.messages;
const wordsIn = (code) => new LessonWords(chooseLanguage([code]));
const holesIn = (text = '') => [...new Set(text.match(/\{\w+\}/g))].sort().join();

/** What is wrong with a language's messages, measured against the English. */
function faultsIn(code, messages) {
  const rules = new Intl.PluralRules(code);
  const forms = [...new Set(['other', ...range(1001).map((count) => rules.select(count))])];
  return Object.keys({ ...english, ...messages }).flatMap((key) => {
    const [model, message] = [english[key]?.other ?? english[key], messages[key]];
    if (!model || !message) return `${key} is ${model ? 'missing' : 'unknown'}`;
    if (typeof message === 'string')
      return holesIn(message) === holesIn(model) ? [] : `${key} has other placeholders`;
    // A form such as Arabic's dual may spell its number out.
    const isSound = (form) =>
      message[form] && holesIn(`{count} ${message[form]}`) === holesIn(model);
    return forms.filter((form) => !isSound(form)).map((form) => `${key} lacks the form ${form}`);
  });
}

test.each(Object.entries(CATALOGUES))(
  '%s has every message, placeholder and plural form',
  (code, it) => {
    expect(faultsIn(code, it.messages)).toEqual([]);
    expect(it).toMatchObject({
      name: expect.any(String),
      direction: new Intl.Locale(code).getTextInfo().direction,
    });
  },
);

test('that check finds each kind of fault', () => {
  const { 'pupil.deal': _, ...rest } = CATALOGUES.uk.messages;
  const broken = {
    ...rest,
    'board.more': 'і ще {cnt}',
    'board.pupils': english['board.pupils'],
    extra: 'x',
  };
  expect(faultsIn('uk', broken)).toEqual([
    'pupil.deal is missing',
    'board.pupils lacks the form many',
    'board.pupils lacks the form few',
    'board.more has other placeholders',
    'extra is unknown',
  ]);
});

test.each([
  ['en', [1, 2], ['1 pupil', '2 pupils']],
  ['uk', [1, 3, 11, 21], ['1 учень', '3 учні', '11 учнів', '21 учень']],
  ['ar', [1, 2, 3, 33], ['تلميذ واحد', 'تلميذان', '3 تلاميذ', '33 تلميذًا']],
  ['de', [1200], ['1.200 Personen']],
])('%s counts pupils in its own way', (code, counts, said) => {
  expect(counts.map((count) => wordsIn(code).say('board.pupils', { count }))).toEqual(said);
});

test('a share is never rounded to nil or to all', () => {
  const shares = [0, 0.004, 0.5, 0.996, 1].map((share) => wordsIn('en').percent(share));
  expect(shares).toEqual(['0%', '<1%', '50%', '>99%', '100%']);
  expect(wordsIn('de').percent(0.052, 1)).toBe('5,2\u00a0%');
});

describe('a problem', () => {
  const german = CATALOGUES.de.messages;
  test.each([
    [{ canRetry: true }, german['problem.unreachable']],
    [{ status: 502, canRetry: true }, german['problem.trouble']],
    [{ status: 401, canRetry: true }, german['problem.401']],
    [{ status: 409, code: 'class-locked' }, german['problem.class-locked']],
    [{ status: 409, code: 'too-many-games' }, expect.stringContaining('500')],
    [{ status: 400, code: 'unknown-field' }, german['problem.stale']],
    [{}, 'Its own.'],
  ])('%j is put in the page’s language', (problem, message) => {
    expect(translateProblem(wordsIn('de'), { message: 'Its own.', ...problem }).message).toEqual(
      message,
    );
  });

  test('is named by a code that exists', () => {
    const codes = Object.keys(english).flatMap((key) => /^problem\.(\w+-.*)/.exec(key)?.[1] ?? []);
    expect(Object.keys({ ...HTTP_ERRORS, ...LESSON_ERRORS })).toEqual(
      expect.arrayContaining(codes),
    );
  });
});
