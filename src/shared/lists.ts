/** The item at an index that the caller knows to be in range. */
export function at<T>(items: ArrayLike<T>, index: number): T {
  const item = items[index];
  if (item === undefined) throw new RangeError(`No item ${index} in a list of ${items.length}.`);
  return item;
}

/** `[0, 1, … length - 1]`. */
export function range(length: number): number[] {
  // `Array.from` takes several times as long.
  const numbers: number[] = [];
  for (let number = 0; number < length; number++) numbers.push(number);
  return numbers;
}

export function sum(numbers: Iterable<number>): number {
  let total = 0;
  for (const number of numbers) total += number;
  return total;
}

/** Counts each item, in order of first appearance. */
export function tally<T>(items: Iterable<T>): Map<T, number> {
  const counts = new Map<T, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return counts;
}

/** The most frequent item. The earlier wins a tie. */
export function commonest<T>(items: Iterable<T>): T | undefined {
  return [...tally(items)].sort(([, a], [, b]) => b - a)[0]?.[0];
}

/** A list of exactly so many items. */
export type Tuple<T, Length, Items extends T[] = []> = Items['length'] extends Length
  ? Readonly<Items>
  : Tuple<T, Length, [...Items, T]>;

/** For an object whose type names all its keys. */
export function keysOf<Key extends string>(record: Readonly<Record<Key, unknown>>): Key[] {
  return Object.keys(record) as Key[];
}
