import { toJsonSchema, toJsonSchemaDefs } from '@valibot/to-json-schema';
import { BODY_LIMIT } from '../../shared/http/body.ts';
import type { Content, Operation, Route } from '../../shared/http/route.ts';
import { PATH_EXAMPLES, replyExamples } from './examples.ts';
import { REPLIES } from './replies.ts';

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

const REFUSAL = {
  description: 'A refusal, as RFC 9457 gives it. A browser gets a page.',
  content: { 'application/problem+json': { schema: { $ref: refTo('Problem') } } },
};

/** Routes under one tag. */
export interface Section {
  readonly name: string;
  readonly description: string;
  readonly routes: readonly Route[];
}

/** OpenAPI 3.1, from the routes that are served and the schemas that check their requests. */
export function openApiDocument(sections: readonly Section[], origin: string): object {
  return {
    openapi: '3.1.0',
    info: {
      title: 'Same Deal',
      version: '1',
      description: `Card games that anyone can replay from a link. Field names ignore letter case, a blank or null field is absent, and a body may have up to ${BODY_LIMIT.bytes} bytes unless its route says otherwise.`,
      license: { name: 'MIT', identifier: 'MIT' },
    },
    servers: [{ url: origin }],
    tags: sections.map(({ name, description }) => ({ name, description })),
    paths: describePaths(sections),
    components: { schemas: describeReplies(origin), securitySchemes: TOKEN_SCHEMES },
  };
}

function describePaths(sections: readonly Section[]): object {
  const paths: Record<string, object> = {};
  for (const { name, routes } of sections) {
    for (const { method, path: pattern, doc } of routes) {
      for (const operation of [doc].flat()) {
        const { path = pattern.replace(/:(\w+)/g, '{$1}') } = operation;
        const described = { tags: [name], ...describe(method, path, operation) };
        paths[path] = { ...paths[path], [method.toLowerCase()]: described };
      }
    }
  }
  return paths;
}

function describeReplies(origin: string): object {
  const schemas = toJsonSchemaDefs(REPLIES, {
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
    responses: { ...Object.fromEntries(responses), default: REFUSAL },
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
  if (form.includes('/')) return { [form]: { schema: { type: 'string', contentMediaType: form } } };
  return { 'application/json': { schema: { $ref: refTo(form) } } };
}
