import { unlessBad } from '../../util/bad-input.ts';
import type { Side } from '../match-up.ts';
import { type Colour, parseColours } from '../sequence.ts';
import type { Token } from './tokens.ts';
import { AFTER_PLAYER, NUMBER_WORDS, PLAYER_NUMBERS, SIDE_NAMES, SMALL } from './words.ts';

/** No sentence has more small words in a row, and the bound keeps reading linear. */
const MOST_SKIPPED = 6;

/** A place in the tokens that a rule reads on from. */
export class Cursor {
  readonly #tokens: readonly Token[];
  index: number;

  constructor(tokens: readonly Token[], index: number) {
    this.#tokens = tokens;
    this.index = index;
  }

  get word(): string {
    return this.#wordAt(0);
  }

  #wordAt(ahead: number): string {
    const token = this.#tokens[this.index + ahead];
    return token?.kind === 'word' ? token.word : '';
  }

  get isOnNewRow(): boolean {
    return this.#tokens[this.index]?.row !== this.#tokens[this.index - 1]?.row;
  }

  /** Moves past the word if `read` makes something of it. */
  take<T>(read: (word: string) => T | undefined): T | undefined {
    const value = read(this.word);
    if (value !== undefined) this.index++;
    return value;
  }

  accept(set: ReadonlySet<string>): boolean {
    return this.take((word) => set.has(word) || undefined) ?? false;
  }

  /** Moves past small words, and any of `more`. It gives those that it passed. */
  skip(more?: ReadonlySet<string>): string[] {
    const passed: string[] = [];
    while (passed.length < MOST_SKIPPED && (SMALL.has(this.word) || more?.has(this.word))) {
      passed.push(this.word);
      this.index++;
    }
    return passed;
  }

  side(): Side | undefined {
    const [name, number, verb] = [0, 1, 2].map((ahead) => this.#wordAt(ahead));
    // In "Player 1, Computer 8" the number is a score.
    const isNumbered =
      name === 'player' && PLAYER_NUMBERS.has(number ?? '') && AFTER_PLAYER.has(verb ?? '');
    const side = isNumbered ? PLAYER_NUMBERS.get(number ?? '') : SIDE_NAMES.get(name ?? '');
    if (side) this.index += isNumbered ? 2 : 1;
    return side;
  }

  number(): number | undefined {
    return this.take((word) => {
      const value = /^\d{1,4}$/.test(word)
        ? Number(word)
        : NUMBER_WORDS.indexOf(word === 'no' ? 'zero' : word);
      return value < 0 ? undefined : value;
    });
  }

  colours(): Colour[] | undefined {
    return this.take(coloursIn);
  }
}

/** The colours of a word such as `red`, `b` or `rbr`. */
export function coloursIn(word: string): Colour[] | undefined {
  const colours = /^[rb🔴⚫]/u.test(word) ? unlessBad(() => parseColours(word)) : undefined;
  return colours?.length ? colours : undefined;
}
