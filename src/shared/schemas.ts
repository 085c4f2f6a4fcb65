import * as v from 'valibot';

// Parts for the shapes of replies, which give both their types and the OpenAPI document.

export const count = v.pipe(v.number(), v.integer(), v.minValue(0));
export const chance = v.pipe(v.number(), v.minValue(0), v.maxValue(1));
export const link = v.pipe(v.string(), v.url());

export function list<Input, Item>(
  item: v.GenericSchema<Input, Item>,
): v.GenericSchema<readonly Input[], readonly Item[]> {
  return v.array(item);
}

export type Infer<Schema extends v.GenericSchema> = Readonly<v.InferOutput<Schema>>;
