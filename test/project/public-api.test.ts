import { appendFileSync, readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { FEATURES } from '../../functions/features/index.ts';
import { openApiDocument } from '../../functions/platform/http/openapi.ts';
import { routeKey } from '../../functions/platform/http/route.ts';
import { withBuiltInGames } from '../../infra/games.ts';
import { yourmove } from '../support/command.ts';
import { API_ROUTES, ROUTES } from '../support/routes.ts';

const SNAPSHOT = 'test/fixtures/public-api.txt';
const ENTRIES = {
  domain: 'shared/index.ts',
  client: 'client/sdk/index.ts',
  cdk: 'infra/index.ts',
  local: 'infra/local/index.ts',
};
/** Files whose interfaces users fill in or implement. */
const CONTRACTS = [
  'shared/games/game.ts',
  'infra/cdk/props.ts',
  'infra/cdk/construct.ts',
  'infra/policy.ts',
  'infra/local/options.ts',
];

const matches = (text, pattern) => [...text.matchAll(pattern)].map(([, found]) => found);

function exportsOf(file) {
  const source = readFileSync(file, 'utf8');
  const declared = matches(source, /^export (?:const|function|class) (\w+)/gm);
  const named = matches(source, /export (?:type )?\{([^}]+)\}/g).flatMap((list) => matches(list, /(\w+)\s*(?:,|$)/g));
  return [
    ...declared,
    ...named,
    ...matches(source, /export \* from '(.+)'/g).flatMap((next) => exportsOf(join(dirname(file), next))),
  ];
}

async function methodsOf(file) {
  const classes = Object.entries(await import(resolve(file))).filter(
    ([name, value]) => /^[A-Z]/.test(name) && value.prototype,
  );
  return classes.flatMap(([name, { prototype }]) =>
    Object.getOwnPropertyNames(prototype).map((method) => `${name}.${method}`),
  );
}

function membersOf(file) {
  const declarations = [...readFileSync(file, 'utf8').matchAll(/^export (?:interface|class) (\w+).*?^}/gms)];
  return declarations.flatMap(([body, name]) =>
    matches(body, /^ {2}(?:readonly )?(\w+)\??[:(]/gm).map((member) => `${name}.${member}`),
  );
}

/** Every field, type and allowed value under a schema. */
function fieldsOf(schema, path) {
  const { properties = {}, items, anyOf = [], additionalProperties } = schema ?? {};
  return [
    ...[schema?.type ?? []].flat().map((type) => `${path}: ${type}`),
    ...(schema?.enum ?? []).map((value) => `${path}=${value}`),
    ...Object.entries(properties).flatMap(([name, inner]) => [
      `${path}.${name}`,
      ...fieldsOf(inner, `${path}.${name}`),
    ]),
    ...[items, additionalProperties, ...anyOf].filter(Boolean).flatMap((inner) => fieldsOf(inner, path)),
  ];
}

async function httpApi() {
  const { paths, components } = JSON.parse(
    JSON.stringify(await openApiDocument({ features: FEATURES, games: withBuiltInGames([]) }, '0')),
  );
  const json = (part) => part?.content?.['application/json']?.schema;
  const resolved = (schema) => components.schemas[schema?.$ref?.split('/').at(-1)] ?? schema;
  const operations = Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).flatMap(([method, { operationId: id, parameters, requestBody, responses }]) => [
      `${method.toUpperCase()} ${path}`,
      ...parameters.flatMap(({ name, schema }) => [`${id}?${name}`, ...fieldsOf(schema, `${id}?${name}`)]),
      ...fieldsOf(json(requestBody), `${id} body`),
      ...[responses[200], responses[201]].flatMap((reply) => fieldsOf(resolved(json(reply)), `${id} reply`)),
    ]),
  );
  const shapes = Object.entries(components.schemas).flatMap(([name, schema]) => fieldsOf(schema, name));
  return [
    ...operations,
    ...shapes,
    ...Object.keys(ROUTES).flatMap((name) => (name in API_ROUTES ? [] : routeKey(ROUTES[name]))),
  ].map((line) => `http ${line}`);
}

async function flagsOf(command) {
  return matches((await yourmove([command, '--help'])).stdout, /^ {2}(--[\w-]+)/gm).map(
    (flag) => `yourmove ${command} ${flag}`,
  );
}

async function publicApi() {
  const imports = Object.entries(ENTRIES).map(async ([entry, file]) =>
    [...exportsOf(file), ...(await methodsOf(file))].map((name) => `yourmove/${entry} ${name}`),
  );
  const found = await Promise.all([...imports, ...['serve', 'score', 'play', 'replay'].map(flagsOf)]);
  return new Set([...found.flat(), ...CONTRACTS.flatMap(membersOf), ...(await httpApi())]);
}

const current = await publicApi();
const released = () => new Set(readFileSync(SNAPSHOT, 'utf8').split('\n').filter(Boolean));
const unrecorded = () => [...current].filter((line) => !released().has(line));

test('nothing that was released has been removed', () => {
  expect([...released()].filter((line) => !current.has(line))).toEqual([]);
});

test('everything public is recorded: RECORD_API=1 npm test adds what is new', () => {
  if (process.env.RECORD_API) appendFileSync(SNAPSHOT, unrecorded().join('\n').replace(/.$/, '$&\n'));
  expect(unrecorded()).toEqual([]);
});
