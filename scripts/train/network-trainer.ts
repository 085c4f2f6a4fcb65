import type { Stream } from '../../src/cards/stream.ts';
import {
  add,
  type Features,
  logistic,
  Network,
  ROW,
  type SavedNetwork,
  WEIGHT_SCALE,
} from '../../src/cheat/players/expert/network.ts';

/** The Adam optimiser’s usual settings. */
const ADAM = { mean: 0.9, square: 0.999, least: 1e-8 } as const;
/** The range of the initial weights. Small output weights make all moves equally likely at first. */
const FIRST = { output: 0.02, input: 0.3 } as const;
/** A faint pull of each unit’s input towards zero. Without it, most end up always on or always off. */
const PULL = 0.00002;
/** How far each sample moves the inputs’ running means. */
const DRIFT = 0.02;

interface NetworkShape {
  readonly inputs: readonly string[];
  readonly units: number;
  /** The base rate of true answers. Starting the output there keeps units from dying early on. */
  readonly usualChance?: number;
}

/** Trains a network, by accumulating gradients and applying them with Adam. */
export class NetworkTrainer {
  readonly network: Network;
  readonly #inputs: readonly string[];
  readonly #gradient: Float64Array;
  readonly #mean: Float64Array;
  readonly #square: Float64Array;
  /** The gradient at each hidden unit, for the latest detail and summed over the situation. */
  readonly #push: Float64Array;
  readonly #totalPush: Float64Array;
  /** The running mean of each row's input. */
  readonly #usual: Float64Array;
  #isSampled = false;
  #meanFade = 1;
  #squareFade = 1;

  constructor({ inputs, units, usualChance = 0.5 }: NetworkShape, randomBelow: Stream) {
    const length = (ROW.firstInput + inputs.length) * units;
    const weights = Float64Array.from(
      { length },
      (_, i) => (randomBelow(2001) / 1000 - 1) * (i < units ? FIRST.output : FIRST.input),
    );
    const offset = Number(Math.log(usualChance / (1 - usualChance)).toFixed(2));
    this.network = new Network(units, weights, offset);
    this.#inputs = inputs;
    this.#gradient = new Float64Array(length);
    this.#mean = new Float64Array(length);
    this.#square = new Float64Array(length);
    this.#usual = new Float64Array(ROW.firstInput + inputs.length);
    this.#push = new Float64Array(units);
    this.#totalPush = new Float64Array(units);
  }

  /** Accumulates gradients. `errorOf` returns how much a detail's score should rise. */
  accumulate(
    situation: Features,
    details: readonly Features[],
    errorOf: (score: number, index: number) => number,
  ): void {
    this.network.withSituation(situation);
    this.#totalPush.fill(0);
    if (!this.#isSampled) this.#sample([...situation, ...(details[0] ?? [])]);
    for (const [index, detail] of details.entries()) {
      this.#pushBack(errorOf(this.network.score(detail), index));
      this.#addRows(ROW.firstInput + situation.length, detail, this.#push);
    }
    this.#addRows(ROW.firstInput, situation, this.#totalPush);
    const { units } = this.network;
    for (let unit = 0; unit < units; unit++) {
      add(this.#gradient, ROW.bias * units + unit, this.#totalPush[unit] ?? 0);
    }
  }

  /** Accumulates the gradient of logistic regression for one example. */
  addExample(situation: Features, detail: Features, wasSo: boolean): void {
    this.accumulate(situation, [detail], (score) => Number(wasSo) - logistic(score));
  }

  /**
   * Updates the weights as if each input were centred on its mean, and corrects the bias to match.
   * Few inputs are ever negative, so a unit’s weights would otherwise all move together.
   */
  step(rate: number): void {
    this.#meanFade *= ADAM.mean;
    this.#squareFade *= ADAM.square;
    const size = (rate * Math.sqrt(1 - this.#squareFade)) / (1 - this.#meanFade);
    const { units, weights } = this.network;
    for (let i = 0; i < this.#gradient.length; i++) {
      const usual = this.#usual[Math.floor(i / units)] ?? 0;
      const bias = ROW.bias * units + (i % units);
      const slope = (this.#gradient[i] ?? 0) - usual * (this.#gradient[bias] ?? 0);
      const mean = ADAM.mean * (this.#mean[i] ?? 0) + (1 - ADAM.mean) * slope;
      const square = ADAM.square * (this.#square[i] ?? 0) + (1 - ADAM.square) * slope * slope;
      this.#mean[i] = mean;
      this.#square[i] = square;
      const change = (size * mean) / (Math.sqrt(square) + ADAM.least);
      add(weights, i, change);
      add(weights, bias, -usual * change);
    }
    this.#isSampled = false;
    this.#gradient.fill(0);
  }

  save(): SavedNetwork {
    const { units, offset, weights } = this.network;
    return {
      units,
      ...(offset !== 0 && { offset }),
      inputs: this.#inputs,
      weights: Array.from(weights, (weight) => Math.round(weight * WEIGHT_SCALE) + 0),
    };
  }

  /** One sample for each step is enough to track the inputs' means. */
  #sample(inputs: Features): void {
    this.#isSampled = true;
    for (const [input, value] of inputs.entries()) {
      const row = ROW.firstInput + input;
      add(this.#usual, row, DRIFT * (value - (this.#usual[row] ?? 0)));
    }
  }

  #pushBack(rise: number): void {
    const { units, weights, sums } = this.network;
    for (let unit = 0; unit < units; unit++) {
      const sum = sums[unit] ?? 0;
      const share = rise * Number(sum > 0);
      const push = share * (weights[unit] ?? 0) - PULL * sum;
      add(this.#gradient, unit, share * sum);
      add(this.#totalPush, unit, push);
      this.#push[unit] = push;
    }
  }

  /** Zero inputs are skipped. Handling four units at a time is about twice as fast as one. */
  #addRows(firstRow: number, inputs: Features, pushes: Float64Array): void {
    const gradient = this.#gradient;
    const units = pushes.length;
    for (let unit = 0; unit < units; unit += 4) {
      const a = pushes[unit] as number;
      const b = pushes[unit + 1] as number;
      const c = pushes[unit + 2] as number;
      const d = pushes[unit + 3] as number;
      for (let input = 0; input < inputs.length; input++) {
        const value = inputs[input] as number;
        if (value === 0) continue;
        const i = ((firstRow + input) * units + unit) | 0;
        gradient[i] = (gradient[i] as number) + value * a;
        gradient[i + 1] = (gradient[i + 1] as number) + value * b;
        gradient[i + 2] = (gradient[i + 2] as number) + value * c;
        gradient[i + 3] = (gradient[i + 3] as number) + value * d;
      }
    }
  }
}
