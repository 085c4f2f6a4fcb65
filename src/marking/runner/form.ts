import { DomUtils, parseDocument } from 'htmlparser2';
import { LANGUAGES } from '../../colours/reading/languages.ts';
import { vocabularyOf } from '../../colours/reading/vocabulary.ts';
import { allSequences, coloursOf, nameColour, type Sequence } from '../../colours/sequence.ts';
import { at } from '../../shared/lists.ts';
import { spellingsFor } from './pick-spellings.ts';

// Works out how to enter a pick in a student's own HTML form.

type HtmlElement = ReturnType<typeof DomUtils.findAll>[number];
type FormField = [name: string, value: string];

export interface HtmlForm {
  readonly action: string;
  readonly method: 'GET' | 'POST';
  /** The ways to fill it in. There are several if it does not show how to enter a pick. */
  readonly fillings: readonly ((pick: Sequence) => FormField[])[];
}

/** A list, a group of radio buttons or a checkbox. An unticked box sends `undefined`. */
interface ChoiceControl {
  readonly name: string;
  readonly values: readonly (string | undefined)[];
}

export const USUAL_FORM: HtmlForm = {
  action: '',
  method: 'GET',
  fillings: [
    (pick) => coloursOf(pick).map((colour, place) => [`colour${place + 1}`, nameColour(colour)]),
  ],
};

/** The forms of a page that can take a pick. */
export function formsIn(html: string): HtmlForm[] {
  return DomUtils.getElementsByTagName('form', parseDocument(html))
    .map(
      (form): HtmlForm => ({
        action: form.attribs['action']?.trim() ?? '',
        method: form.attribs['method']?.toUpperCase() === 'POST' ? 'POST' : 'GET',
        fillings: fillingsOf(form),
      }),
    )
    .filter(({ fillings }) => fillings.length > 0);
}

export function linksIn(html: string): string[] {
  return DomUtils.getElementsByTagName('a', parseDocument(html)).flatMap(
    ({ attribs }) => attribs['href'] ?? [],
  );
}

const nameOf = ({ attribs }: HtmlElement): string => attribs['name'] ?? '';

function typeOf({ name, attribs }: HtmlElement): string {
  const usual = name === 'button' ? 'submit' : name === 'select' ? 'select' : 'text';
  return attribs['type']?.toLowerCase() ?? usual;
}

function fillingsOf(form: HtmlElement): HtmlForm['fillings'] {
  const controls = DomUtils.findAll(
    (it) =>
      /^(input|select|textarea|button)$/.test(it.name) &&
      !!nameOf(it) &&
      !('disabled' in it.attribs),
    form,
  );
  const ofType = (type: RegExp): HtmlElement[] => controls.filter((it) => type.test(typeOf(it)));
  const texts = ofType(/^(text|search)$/);
  const choosers = choosersIn(controls);
  const own = choiceFillings(choosers);
  const fillings =
    own.length > 0 ? own : textFillings(texts.map(nameOf), DomUtils.getOuterHTML(form));

  const button = ofType(/^submit$/)
    .slice(0, 1)
    .filter((it) => !choosers.some(({ name }) => name === nameOf(it)));
  const rest = [...ofType(/^hidden$/), ...texts, ...button].map(
    (it): FormField => [nameOf(it), it.attribs['value'] || (typeOf(it) === 'hidden' ? '' : 'User')],
  );
  const others = choosers.flatMap(({ name, values: [value] }): FormField[] =>
    value ? [[name, value]] : [],
  );
  return fillings.map((fill) => (pick) => {
    const fields = fill(pick);
    const isFree = ([name]: FormField): boolean => !fields.some(([taken]) => taken === name);
    return [...fields, ...rest.filter(isFree), ...others.filter(isFree)];
  });
}

function choosersIn(controls: readonly HtmlElement[]): ChoiceControl[] {
  return controls.flatMap((control): ChoiceControl[] => {
    const [name, type] = [nameOf(control), typeOf(control)];
    const sent = (it: HtmlElement): string =>
      it.attribs['value'] ?? (DomUtils.textContent(it).trim() || 'on');
    if (type === 'checkbox') return [{ name, values: [undefined, sent(control)] }];
    const group =
      type === 'select'
        ? DomUtils.findAll((it) => it.name === 'option' && !('disabled' in it.attribs), control)
        : controls.filter((it) => /^(radio|submit)$/.test(typeOf(it)) && nameOf(it) === name);
    const values = group.map(sent).filter(Boolean);
    return values.length > 1 && (type === 'select' || group[0] === control)
      ? [{ name, values }]
      : [];
  });
}

/** The value that stands for each of `wanted`, in the first language that has them all. */
function valuesFor(
  { values }: ChoiceControl,
  wanted: readonly string[],
): (string | undefined)[] | undefined {
  return LANGUAGES.map((language) => {
    const { meaningOf } = vocabularyOf(language);
    const coloursIn = (value = ''): string | undefined =>
      meaningOf(value.toLowerCase().replace(/[^\p{L}]/gu, '')).colours;
    return wanted.map((colours) => values.find((value) => coloursIn(value) === colours));
  }).find((found) => found.every(Boolean));
}

function choiceFillings(choosers: readonly ChoiceControl[]): HtmlForm['fillings'] {
  const picks = allSequences(3);
  for (const chooser of choosers) {
    const values = valuesFor(chooser, picks);
    if (values) return [(pick) => [[chooser.name, values[picks.indexOf(pick)] ?? '']]];
  }
  const named = choosers.flatMap((chooser) => {
    const values = valuesFor(chooser, ['R', 'B']);
    return values ? { ...chooser, values } : [];
  });
  const pairs = choosers.filter(({ values }) => values.length === 2);
  const flipped = pairs.map(({ name, values }) => ({ name, values: values.toReversed() }));
  return (named.length >= 3 ? [named] : [pairs, flipped])
    .filter(({ length }) => length >= 3)
    .map(
      (three) => (pick) =>
        coloursOf(pick).flatMap((colour, place): FormField[] => {
          const { name, values } = at(three, place);
          const value = values[colour === 'R' ? 0 : 1];
          return value === undefined ? [] : [[name, value]];
        }),
    );
}

/** Fills in text boxes: a colour in each of the last three, or else the whole pick in the last. */
function textFillings(names: readonly string[], html: string): HtmlForm['fillings'] {
  const boxes = names.slice(names.length >= 3 ? -3 : -1);
  const example = at(allSequences(3), 0);
  return spellingsFor(html)
    .filter((spell) => spell(example).length === boxes.length)
    .map(
      (spell) => (pick) => spell(pick).map((text, place): FormField => [at(boxes, place), text]),
    );
}
