import type { GenericSchema } from 'valibot';
import type { ErrorTable } from '../app-error.ts';
import type { BodyLimit } from './body.ts';
import type { Handler } from './context.ts';
import type { RequestSchema } from './fields.ts';
import type { HeaderSet } from './headers.ts';

/** JSON schemas, under the names that the OpenAPI document gives them. */
export type NamedSchemas = Readonly<Record<string, GenericSchema>>;

/** What a reply holds: JSON of one named schema, written as `{ Game }`, or another media type. */
export type Content = NamedSchemas | `${string}/${string}`;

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

/** Work that the local server runs on another thread, so that it holds up nobody else. */
export interface SlowWork {
  /**
   * Each lane has its own threads, so a burst of one kind delays no other. `brief` is for work of
   * under a tenth of a second, and has room for a whole school at once.
   */
  readonly lane: 'pictures' | 'odds' | 'reading' | 'brief';
  /** For a route that is slow only for some requests. */
  readonly when?: (request: Request) => boolean;
  /** For a route that takes a larger body than usual. */
  readonly bodyLimit?: BodyLimit;
}

/** The one declaration of a route, from which it is both served and documented. */
export interface Route {
  readonly method: 'GET' | 'POST' | 'DELETE';
  /** `:name` stands for one part of the path, and a final `*` for the rest of it. */
  readonly path: string;
  readonly handler: Handler;
  /** How its replies are cached. By default they are not. */
  readonly cache?: HeaderSet;
  /** True if any site may frame its page, which must hold no token and change nothing stored. */
  readonly isFrameable?: boolean;
  readonly slow?: SlowWork;
  /** Several if the path has several forms, and none if only our own pages use it. */
  readonly doc?: Operation | readonly Operation[];
}

/** Routes of one product, which a site serves or leaves out together. */
export interface RouteGroup {
  /** The product's folder in src. */
  readonly product: string;
  /** The OpenAPI tag of the routes that have a `doc`. */
  readonly tag?: { readonly name: string; readonly description: string };
  readonly errors?: ErrorTable;
  /** Parts of replies that deserve a name of their own in the OpenAPI document. */
  readonly schemas?: NamedSchemas;
  readonly routes: readonly Route[];
}

/** Describes an operation whose only reply is what its summary names. */
export function describeOperation(id: string, summary: string, form: Content): Operation {
  return { id, summary, replies: { 200: [summary, form] } };
}
