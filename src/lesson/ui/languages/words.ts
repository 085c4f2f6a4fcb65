import { type ComponentChild, createContext } from 'preact';
import { useContext } from 'preact/hooks';
import { formatPercent } from '../../../shared/figures.ts';
import type english from './en.json';

// A message is text with `{placeholders}`. One that has `{count}` may give a text for each of the
// language's plural forms.

export type MessageKey = keyof (typeof english)['messages'];
type Message = string | Readonly<Partial<Record<Intl.LDMLPluralRule, string>>>;

export interface Catalogue {
  /** The language's name in that language, such as `Deutsch`. */
  readonly name: string;
  readonly direction: 'ltr' | 'rtl';
  readonly messages: Readonly<Record<MessageKey, Message>>;
}

/** A page is sent only its own catalogue. `choices` maps every language's code to its name. */
export interface LessonLanguage extends Catalogue {
  readonly code: string;
  readonly choices: Readonly<Record<string, string>>;
}

type Values<Value> = Readonly<Record<string, Value | number>>;

export class LessonWords {
  readonly language: LessonLanguage;
  readonly #numbers: Intl.NumberFormat;
  readonly #plurals: Intl.PluralRules;

  constructor(language: LessonLanguage) {
    this.language = language;
    this.#numbers = new Intl.NumberFormat(language.code);
    this.#plurals = new Intl.PluralRules(language.code);
  }

  say(key: MessageKey, values?: Values<string>): string {
    return this.show(key, values).join('');
  }

  /** Like `say`, but the values may be elements. */
  show(key: MessageKey, values: Values<ComponentChild> = {}): ComponentChild[] {
    const message = this.language.messages[key];
    const form = this.#plurals.select(Number(values['count']));
    const text = typeof message === 'string' ? message : (message[form] ?? message.other ?? '');
    return text.split(/\{(\w+)\}/).map((part, index) => {
      const value = index % 2 === 0 ? part : values[part];
      return typeof value === 'number' ? this.number(value) : value;
    });
  }

  number(value: number): string {
    return this.#numbers.format(value);
  }

  range(low: number, high: number): string {
    return low === high ? this.number(low) : `${this.number(low)}–${this.number(high)}`;
  }

  percent(share: number, digits = 0): string {
    const style = { style: 'percent', minimumFractionDigits: digits } as const;
    return formatPercent(share, digits, (it) =>
      (it / 100).toLocaleString(this.language.code, style),
    );
  }

  /** Uses the visitor's time zone, and names the month so that it cannot be taken for the day. */
  day(date: string): string {
    return new Date(date).toLocaleDateString(this.language.code, { dateStyle: 'long' });
  }
}

export const WordsContext = createContext<LessonWords | undefined>(undefined);

export function useWords(): LessonWords {
  const words = useContext(WordsContext);
  if (!words) throw new Error('This component needs a LanguageProvider above it.');
  return words;
}
