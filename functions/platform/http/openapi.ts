import * as z from 'zod/mini';
import type { $ZodType } from 'zod/v4/core';
import type { Context } from '../feature.ts';
import { load, loadAll } from '../loader.ts';
import { type NamedSchema, type Operation, problem } from './reference.ts';
import type { Handler, Route } from './route.ts';
import { allRoutes } from './serve.ts';

type Schema = z.core.JSONSchema.BaseSchema;
type Convert = (root: $ZodType, io: 'input' | 'output') => Schema;

const DESCRIPTION = [
  'A self-hosted backend for turn-based word games and chess.',
  'An error is application/problem+json (RFC 9457). After a 4xx nothing has changed; after a 5xx or no answer, repeat',
  'the request with the same Idempotency-Key. Error codes, result reasons and event types may grow, and replies may',
  'gain fields.',
].join(' ');

const refer = (name: string): Schema => ({ $ref: `#/components/schemas/${name}` });

/** Named schemas become references. Replies are left open to new fields, and are plain data, not "read-only". */
function toJsonSchema(root: $ZodType, io: 'input' | 'output', names: ReadonlyMap<unknown, string>): Schema {
  const { $schema, ...schema } = z.toJSONSchema(root, {
    io,
    unrepresentable: 'any',
    override({ zodSchema, jsonSchema }) {
      const name = names.get(zodSchema);
      if (name) {
        for (const key of Object.keys(jsonSchema)) delete jsonSchema[key];
        Object.assign(jsonSchema, refer(name));
      }
      if (io === 'output' && jsonSchema.additionalProperties === false) delete jsonSchema.additionalProperties;
      if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER) delete jsonSchema.minimum;
      if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
      if (jsonSchema.format === 'date-time') delete jsonSchema.pattern;
      delete jsonSchema.readOnly;
    },
  });
  return schema;
}

function definitionOf(
  { schema, description, isInput, forms }: NamedSchema,
  names: ReadonlyMap<unknown, string>,
): Schema {
  const others = new Map([...names].filter(([other]) => other !== schema));
  const own = toJsonSchema(schema, isInput ? 'input' : 'output', others);
  return { description, ...(forms ? { anyOf: [...forms.map(refer), own] } : own) };
}

function parametersOf(
  route: Route,
  { query }: Handler<never>,
  { params = {}, example }: Operation,
  convert: Convert,
): object[] {
  const text = { type: 'string' };
  const { properties = {}, required = [] } = query ? convert(query, 'output') : {};
  const header = (name: string, description: string) => ({ name, in: 'header', description, schema: text });
  return [
    ...Object.entries(params).map(([name, about]) => ({ name, in: 'path', required: true, ...about, schema: text })),
    ...Object.entries(properties).map(([name, field]) => {
      const { description, ...schema } = field as Schema;
      return {
        name,
        in: 'query',
        required: required.includes(name),
        description,
        example: example?.query?.[name],
        schema,
      };
    }),
    ...(route.idempotent ? [header('Idempotency-Key', 'A repeat with the same key is not applied again')] : []),
    ...(route.token ? [header('Act-As', 'With the admin key: the id of the player to act as')] : []),
  ];
}

function operationOf(route: Route, handler: Handler<never>, operation: Operation, convert: Convert): object {
  const { summary, description, reply, otherReplies = {}, example = {} } = operation;
  const asJson = (schema: Schema, sample?: object) => ({ 'application/json': { schema, example: sample } });
  const body = handler.body && convert(handler.body, 'input');
  const bodies = {
    ...(body && asJson(body, example.body)),
    ...(route.upload && { 'application/octet-stream': { example: example.file } }),
  };
  const content = reply ? asJson(convert(reply, 'output'), example.reply) : route.produces && { [route.produces]: {} };
  const others = Object.entries(otherReplies).map(([status, other]) => [
    status,
    { description: other.description, content: asJson(convert(other.schema, 'output')) },
  ]);
  return {
    summary,
    description,
    security: route.token === 'required' ? [{ bearer: [] }] : route.token || route.heavy ? [{ bearer: [] }, {}] : [],
    'x-example-token': example.token,
    parameters: parametersOf(route, handler, operation, convert),
    // A body in which every field is optional may be left out.
    requestBody:
      body || route.upload
        ? { required: Boolean(route.upload ?? body?.required ?? example.body), content: bodies }
        : undefined,
    responses: {
      [route.status ?? 200]: { description: 'Success', content },
      ...Object.fromEntries(others),
      default: { description: 'A refusal', content: { 'application/problem+json': { schema: refer('Problem') } } },
    },
  };
}

/** The API of these features, with this deployment's own games. */
export async function openApiDocument(
  { features, games }: Pick<Context, 'features' | 'games'>,
  version: string,
): Promise<object> {
  const deployed = await loadAll(games.values());
  const references = (await loadAll(features.map(({ reference }) => reference))).map((make) => make(deployed));
  const named: [string, NamedSchema][] = [
    ...references.flatMap(({ schemas = {} }) => Object.entries(schemas)),
    ['Problem', { schema: problem }],
  ];
  const names = new Map(named.map(([name, { schema }]) => [schema, name]));
  const convert: Convert = (root, io) => toJsonSchema(root, io, names);

  const paths: Record<string, Record<string, object>> = {};
  for (const [operationId, route] of Object.entries(allRoutes(features))) {
    const { tag, operations } = references.find((each) => operationId in each.operations) ?? {};
    const operation = operations?.[operationId];
    if (!operation) continue;
    const described = {
      operationId,
      tags: [tag],
      ...operationOf(route, await load(route.handler), operation, convert),
    };
    paths[route.path] = { ...paths[route.path], [route.method.toLowerCase()]: described };
  }

  const sent = references.flatMap(({ webhooks = {} }) => Object.entries(webhooks));
  const webhooks = sent.map(([name, { summary, schema }]) => {
    const requestBody = { content: { 'application/json': { schema: refer(schema) } } };
    return [name, { post: { summary, requestBody, responses: { '2XX': { description: 'Received' } } } }];
  });
  return {
    openapi: '3.1.0',
    info: { title: 'yourmove', version, description: DESCRIPTION, license: { name: 'MIT', identifier: 'MIT' } },
    servers: [{ url: '/' }],
    tags: references.map(({ tag, description }) => ({ name: tag, description })),
    paths,
    webhooks: Object.fromEntries(webhooks),
    components: {
      schemas: Object.fromEntries(named.map(([name, each]) => [name, definitionOf(each, names)])),
      securitySchemes: {
        bearer: { type: 'http', scheme: 'bearer', description: "A player's token, or the admin key" },
      },
    },
  };
}
