import type { REPLIES } from '../../app/openapi/replies.ts';
import type { Handler } from './context.ts';
import type { RequestSchema } from './fields.ts';

/** A JSON reply of a named shape, or another media type. */
export type Content = keyof typeof REPLIES | `${string}/${string}`;

/** What the OpenAPI document says of a route. */
export interface Operation {
  readonly id: string;
  readonly summary: string;
  /** What a client should know besides, such as the other forms that it can ask for. */
  readonly description?: string;
  /** For a route that ends in `*`: the path as a reader should see it. */
  readonly path?: string;
  readonly fields?: RequestSchema;
  /** Fields that make a good request. */
  readonly example?: Readonly<Record<string, unknown>>;
  /** True if it gives a page unless `Accept` asks for JSON. */
  readonly needsAccept?: boolean;
  /** Whether it takes a token. */
  readonly token?: 'required' | 'optional';
  /** By status: what it means, and its one form. With two, a generated client could not type the reply. */
  readonly replies: Readonly<Record<number, readonly [string, Content?]>>;
}

/** The one declaration of a route, from which it is both served and documented. */
export interface Route {
  readonly method: 'GET' | 'POST' | 'DELETE';
  /** `:name` stands for one part of the path, and a final `*` for the rest of it. */
  readonly path: string;
  readonly handler: Handler;
  /** Several if the path has several forms, and none if only our own pages use it. */
  readonly doc: Operation | readonly Operation[];
}

/** An operation that just gives what its summary names. */
export function describeOperation(id: string, summary: string, form: Content): Operation {
  return { id, summary, replies: { 200: [summary, form] } };
}
