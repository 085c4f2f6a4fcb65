import { toJsonSchema, toJsonSchemaDefs } from '@valibot/to-json-schema';
import * as v from 'valibot';
import { CardCode } from '../../cards/schemas.ts';
import type { ErrorTable } from '../../shared/app-error.ts';
import { BODY_LIMIT } from '../../shared/http/body.ts';
import { HTTP_ERRORS } from '../../shared/http/errors.ts';
import type {
  Content,
  NamedSchemas,
  Operation,
  Route,
  RouteGroup,
} from '../../shared/http/route.ts';
import { count } from '../../shared/schemas.ts';
import { PATH_EXAMPLES, replyExamples } from './examples.ts';

const BODY_TYPES = ['application/json', 'application/x-www-form-urlencoded', 'multipart/form-data'];
const CONVERSION = { target: 'draft-2020-12', typeMode: 'input' } as const;

const TOKEN_SCHEMES = {
  token: { type: 'http', scheme: 'bearer' },
  tokenHeader: { type: 'apiKey', in: 'header', name: 'Same-Deal-Token' },
};

const refTo = (name: string): string => `#/components/schemas/${name}`;

const ACCEPT_JSON = {
  name: 'Accept',
  in: 'header',
  required: true,
  schema: { type: 'string', enum: ['application/json'] },
};

const ERROR_REPLY = {
  description: 'A refusal, as RFC 9457 gives it. A browser gets a page.',
  content: { 'application/problem+json': { schema: { $ref: refTo('Problem') } } },
};

/** OpenAPI 3.1, from the routes that are served and the schemas that check their requests. */
export function openApiDocument(groups: readonly RouteGroup[], origin: string): object {
  return {
    openapi: '3.1.0',
    info: {
      title: 'Same Deal',
      version: '1',
      description: `Card games that anyone can replay from a link. Field names ignore letter case, a blank or null field is absent, and a body may have up to ${BODY_LIMIT.bytes} bytes unless its route says otherwise.`,
      license: { name: 'MIT', identifier: 'MIT' },
    },
    servers: [{ url: origin }],
    tags: [...new Set(groups.map(({ tag }) => tag))],
    paths: describePaths(groups),
    components: { schemas: describeSchemas(groups, origin), securitySchemes: TOKEN_SCHEMES },
  };
}

function describePaths(groups: readonly RouteGroup[]): object {
  const paths: Record<string, object> = {};
  for (const { tag, routes } of groups) {
    for (const { method, path: pattern, doc = [] } of routes) {
      for (const operation of [doc].flat()) {
        const { path = pattern.replace(/:(\w+)/g, '{$1}') } = operation;
        const described = { tags: [tag?.name], ...describe(method, path, operation) };
        paths[path] = { ...paths[path], [method.toLowerCase()]: described };
      }
    }
  }
  return paths;
}

/** Every named schema that the routes reply with. */
function namedSchemas(groups: readonly RouteGroup[]): NamedSchemas {
  const contents = groups
    .flatMap(({ routes }) => routes.flatMap(({ doc = [] }) => doc))
    .flatMap(({ replies }) => Object.values(replies).map(([, content]) => content))
    .filter((content) => typeof content === 'object');
  const errors = Object.assign({}, HTTP_ERRORS, ...groups.map((group) => group.errors));
  const parts = groups.map((group) => group.schemas);
  return Object.assign({ Card: CardCode, Problem: problemSchema(errors) }, ...parts, ...contents);
}

function problemSchema(errors: ErrorTable): v.GenericSchema {
  const codeList = Object.entries(errors)
    .map(([code, [status, meaning]]) => `- \`${code}\` (${status}): ${meaning}.`)
    .join('\n');
  return v.strictObject({
    type: v.string(),
    title: v.string(),
    status: count,
    code: v.pipe(
      v.picklist(Object.keys(errors)),
      v.description(`Stable, and only ever added to.\n\n${codeList}`),
    ),
    detail: v.string(),
    field: v.optional(v.string()),
    requestId: v.optional(v.string()),
    pageMessage: v.optional(v.pipe(v.string(), v.description('The detail in a player’s words.'))),
  });
}

function describeSchemas(groups: readonly RouteGroup[], origin: string): object {
  const schemas = toJsonSchemaDefs(namedSchemas(groups), {
    ...CONVERSION,
    overrideRef: ({ referenceId }) => refTo(referenceId),
  });
  const examples = replyExamples(origin);
  return Object.fromEntries(
    Object.entries(schemas).map(([name, schema]) => [
      name,
      { ...schema, examples: examples[name] && [examples[name]] },
    ]),
  );
}

function describe(method: Route['method'], path: string, operation: Operation): object {
  const { id, summary, description, replies, token, needsAccept } = operation;
  const { query = [], requestBody } = describeFields(method, operation);
  const inPath = Array.from(path.matchAll(/\{(\w+)\}/g), ([, name = '']) => ({
    name,
    in: 'path',
    required: true,
    schema: { type: 'string' },
    example: PATH_EXAMPLES[name],
  }));
  const responses = Object.entries(replies).map(([status, [description, form]]) => [
    status,
    { description, content: form && describeContent(form) },
  ]);
  return {
    operationId: id,
    summary,
    description,
    parameters: [...inPath, ...query, ...(needsAccept ? [ACCEPT_JSON] : [])],
    security: token && [{ token: [] }, { tokenHeader: [] }, ...(token === 'optional' ? [{}] : [])],
    requestBody,
    responses: { ...Object.fromEntries(responses), default: ERROR_REPLY },
  };
}

function describeFields(
  method: Route['method'],
  { fields, example }: Operation,
): { query?: object[]; requestBody?: object } {
  if (!fields) return {};
  const { $schema: _, ...schema } = toJsonSchema(fields, CONVERSION);
  const { properties = {}, required = [] } = schema;
  if (method === 'POST') {
    const content = Object.fromEntries(BODY_TYPES.map((type) => [type, { schema, example }]));
    return { requestBody: { required: required.length > 0, content } };
  }
  return {
    query: Object.entries(properties).map(([name, field]) => ({
      name,
      in: 'query',
      required: required.includes(name),
      explode: false,
      schema: field,
      example: example?.[name],
    })),
  };
}

function describeContent(form: Content): object {
  if (typeof form === 'string')
    return { [form]: { schema: { type: 'string', contentMediaType: form } } };
  return { 'application/json': { schema: { $ref: refTo(Object.keys(form).join()) } } };
}
