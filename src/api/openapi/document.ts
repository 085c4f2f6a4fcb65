import { toJsonSchema, toJsonSchemaDefs } from '@valibot/to-json-schema';
import { BODY_LIMIT } from '../http/body.ts';
import type { Content, Operation, Route } from '../http/route.ts';
import { REPLIES } from './replies.ts';

const BODY_TYPES = ['application/json', 'application/x-www-form-urlencoded', 'multipart/form-data'];
const CONVERSION = { target: 'draft-2020-12', typeMode: 'input' } as const;

const TOKEN_SCHEMES = {
  token: { type: 'http', scheme: 'bearer' },
  tokenHeader: { type: 'apiKey', in: 'header', name: 'Same-Deal-Token' },
};

const refTo = (name: string): string => `#/components/schemas/${name}`;

/** OpenAPI 3.1, from the routes that are served and the schemas that check their requests. */
export function openApiDocument(routes: readonly Route[], origin: string): object {
  const paths: Record<string, object> = {};
  for (const { method, path: pattern, doc } of routes) {
    for (const operation of [doc].flat()) {
      const { path = pattern.replace(/:(\w+)/g, '{$1}') } = operation;
      paths[path] = { ...paths[path], [method.toLowerCase()]: describe(method, path, operation) };
    }
  }
  const schemas = toJsonSchemaDefs(REPLIES, {
    ...CONVERSION,
    overrideRef: ({ referenceId }) => refTo(referenceId),
  });
  return {
    openapi: '3.1.0',
    info: {
      title: 'Same Deal',
      version: '1',
      description: `Card games that anyone can replay from a link. Field names ignore letter case, a blank or null field is absent, and a body may have up to ${BODY_LIMIT.bytes} bytes unless its route says otherwise.`,
      license: { name: 'MIT', identifier: 'MIT' },
    },
    servers: [{ url: origin }],
    paths,
    components: { schemas, securitySchemes: TOKEN_SCHEMES },
  };
}

function describe(method: Route['method'], path: string, operation: Operation): object {
  const { id, summary, replies, token } = operation;
  const { query = [], requestBody } = describeFields(method, operation);
  const inPath = Array.from(path.matchAll(/\{(\w+)\}/g), ([, name]) => ({
    name,
    in: 'path',
    required: true,
    schema: { type: 'string' },
  }));
  const responses = Object.entries(replies).map(([status, [description, ...forms]]) => [
    status,
    { description, content: Object.fromEntries(forms.map(describeContent)) },
  ]);
  const refusal = {
    description: 'A refusal, as RFC 9457 gives it. A browser gets a page.',
    content: {
      'application/problem+json': { schema: { $ref: refTo('Problem') } },
      'text/html': {},
    },
  };
  return {
    operationId: id,
    summary,
    parameters: [...inPath, ...query],
    security: token && [{ token: [] }, { tokenHeader: [] }, ...(token === 'optional' ? [{}] : [])],
    requestBody,
    responses: { ...Object.fromEntries(responses), default: refusal },
  };
}

function describeFields(
  method: Route['method'],
  { fields }: Operation,
): { query?: object[]; requestBody?: object } {
  if (!fields) return {};
  const { $schema: _, ...schema } = toJsonSchema(fields, CONVERSION);
  const { properties = {}, required = [] } = schema;
  if (method === 'POST') {
    const content = Object.fromEntries(BODY_TYPES.map((type) => [type, { schema }]));
    return { requestBody: { required: required.length > 0, content } };
  }
  return {
    query: Object.entries(properties).map(([name, field]) => ({
      name,
      in: 'query',
      required: required.includes(name),
      explode: false,
      schema: field,
    })),
  };
}

function describeContent(form: Content): [string, object] {
  return form.includes('/') ? [form, {}] : ['application/json', { schema: { $ref: refTo(form) } }];
}
