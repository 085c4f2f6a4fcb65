export type SingleFlight<T> = (key: string, work: () => Promise<T>) => Promise<T>;

/** While the work for a key is under way, whoever else asks for it gets the same result. */
export function singleFlight<T>(): SingleFlight<T> {
  const underWay = new Map<string, Promise<T>>();
  return (key, work) => {
    const result = underWay.get(key) ?? work().finally(() => underWay.delete(key));
    underWay.set(key, result);
    return result;
  };
}
