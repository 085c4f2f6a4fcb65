/** Estimates how often something happens, from a first guess and this game's observations. */
export class Habit {
  readonly #weight: number;
  #times = 0;
  #chances = 0;

  /** `weight` is how many observations a first guess is worth. */
  constructor(weight: number) {
    this.#weight = weight;
  }

  get isObserved(): boolean {
    return this.#chances > 0;
  }

  note(happened: boolean): void {
    this.#times += Number(happened);
    this.#chances++;
  }

  rate(guess: number): number {
    return (this.#times + guess * this.#weight) / (this.#chances + this.#weight);
  }
}
