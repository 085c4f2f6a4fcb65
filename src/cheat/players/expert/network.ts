import { sum } from '../../../shared/lists.ts';

/** Facts about a position, each scaled to lie roughly between 0 and 1. */
export type NamedFeatures = Readonly<Record<string, number>>;
export type Features = readonly number[];

/** A network as the training script writes it. */
export interface SavedNetwork {
  readonly units: number;
  /** This is added to every score. */
  readonly offset?: number;
  /** The features that it was trained on, in order. */
  readonly inputs: readonly string[];
  /** Each weight is multiplied by `WEIGHT_SCALE` and rounded. */
  readonly weights: readonly number[];
}

export const WEIGHT_SCALE = 500;
/** The rows of weights that come before those of the inputs. */
export const ROW = { output: 0, bias: 1, firstInput: 2 } as const;

const MOST_INPUTS = 64;
/** Reusable buffers for the non-zero inputs and the start of each one's row of weights. */
const LIVE = { values: new Float64Array(MOST_INPUTS), starts: new Int32Array(MOST_INPUTS) };

/**
 * A network with one hidden layer of rectified units and one output. Its input has two parts, a
 * situation and a detail, so that the situation is summed only once for many plays.
 */
export class Network {
  /** This must be a multiple of eight, because `#addRows` handles eight units at a time. */
  readonly units: number;
  /** Rows of `units` numbers, in the order of `ROW`. */
  readonly weights: Float64Array;
  readonly offset: number;
  /** Each hidden unit's input in the latest `score`, which training needs. */
  readonly sums: Float64Array;
  readonly #situationSums: Float64Array;
  #detailRow: number = ROW.firstInput;

  constructor(units: number, weights: Float64Array, offset = 0) {
    this.units = units;
    this.offset = offset;
    this.weights = weights;
    this.sums = new Float64Array(units);
    this.#situationSums = new Float64Array(units);
  }

  /** Throws unless `inputs` names the same features that the weights were trained on. */
  static load(
    { units, offset, weights, inputs: trained }: SavedNetwork,
    inputs: readonly string[],
  ): Network {
    const index = [...inputs, undefined].findIndex((name, i) => name !== trained[i]);
    if (index >= 0) {
      throw new RangeError(
        `Feature ${index + 1} is ${inputs[index] ?? 'gone'}, but the weights were trained on ${trained[index] ?? 'none'} there. Run "npm run train".`,
      );
    }
    return new Network(
      units,
      Float64Array.from(weights, (weight) => weight / WEIGHT_SCALE),
      offset,
    );
  }

  /** Sets the situation for the scores that follow. */
  withSituation(situation: Features): this {
    const sums = this.#situationSums;
    for (let unit = 0; unit < sums.length; unit++) {
      sums[unit] = this.weights[ROW.bias * this.units + unit] ?? 0;
    }
    this.#addRows(sums, ROW.firstInput, situation);
    this.#detailRow = ROW.firstInput + situation.length;
    return this;
  }

  score(detail: Features): number {
    const { sums, weights, units } = this;
    if ((this.#detailRow + detail.length) * units !== weights.length) {
      throw new RangeError('There must be one feature for each row of weights.');
    }
    sums.set(this.#situationSums);
    this.#addRows(sums, this.#detailRow, detail);
    let score = this.offset;
    for (let unit = 0; unit < units; unit++) {
      const input = sums[unit] ?? 0;
      // The same as `Math.max(0, input)`, without a branch that the processor cannot predict.
      score += ((input + Math.abs(input)) / 2) * (weights[unit] ?? 0);
    }
    return score;
  }

  /** Nearly all the expert’s time goes here. Eight running totals are twice as quick as one. */
  #addRows(sums: Float64Array, firstRow: number, inputs: Features): void {
    const { weights, units } = this;
    let live = 0;
    for (let input = 0; input < inputs.length; input++) {
      const value = inputs[input] as number;
      LIVE.starts[live] = (firstRow + input) * units;
      LIVE.values[live] = value;
      live += Number(value !== 0);
    }
    for (let unit = 0; unit < units; unit += 8) {
      let a = 0;
      let b = 0;
      let c = 0;
      let d = 0;
      let e = 0;
      let f = 0;
      let g = 0;
      let h = 0;
      for (let input = 0; input < live; input++) {
        const value = LIVE.values[input] as number;
        const i = ((LIVE.starts[input] as number) + unit) | 0;
        a += value * (weights[i] as number);
        b += value * (weights[i + 1] as number);
        c += value * (weights[i + 2] as number);
        d += value * (weights[i + 3] as number);
        e += value * (weights[i + 4] as number);
        f += value * (weights[i + 5] as number);
        g += value * (weights[i + 6] as number);
        h += value * (weights[i + 7] as number);
      }
      add(sums, unit, a);
      add(sums, unit + 1, b);
      add(sums, unit + 2, c);
      add(sums, unit + 3, d);
      add(sums, unit + 4, e);
      add(sums, unit + 5, f);
      add(sums, unit + 6, g);
      add(sums, unit + 7, h);
    }
  }
}

export function add(numbers: Float64Array, index: number, amount: number): void {
  numbers[index] = (numbers[index] as number) + amount;
}

/** The logistic function, which turns log odds into a chance. */
export function logistic(score: number): number {
  return 1 / (1 + Math.exp(-score));
}

/** The softmax function, which turns scores into chances that add up to 1. */
export function softmax(scores: readonly number[]): number[] {
  const best = Math.max(...scores);
  const weights = scores.map((score) => Math.exp(score - best));
  const total = sum(weights);
  return weights.map((weight) => weight / total);
}
