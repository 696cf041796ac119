import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ApiMapping, DomainName } from 'aws-cdk-lib/aws-apigatewayv2';
import { Certificate } from 'aws-cdk-lib/aws-certificatemanager';
import { afterAll, expect, test } from 'vitest';
import { FEATURES } from '../../functions/features/index.ts';
import { routeKey } from '../../functions/platform/http/route.ts';
import { allRoutes } from '../../functions/platform/http/serve.ts';
import { createApp } from '../../infra/app.ts';
import { FUNCTIONS } from '../../infra/functions.ts';
import { API_ROUTES } from '../support/routes.ts';
import { synth } from '../support/synth.ts';
import { readTemplate } from '../support/template.ts';

const outdir = mkdtempSync(join(tmpdir(), 'yourmove-synth-'));
afterAll(() => rmSync(outdir, { recursive: true }));

const settings = {
  origins: 'https://club.example/',
  alarmEmail: 'alarms@club.example',
  monthlyBudget: '5',
  throttles: 'play=200',
  oidc: 'issuer=https://id.club.example,clientId=club',
};
const { template, all, lambda } = synth(outdir, settings);
const { resolve, stageOf, routesOf, routeKeyFor, invokedBy, throttleOf } = readTemplate(template);
const propertiesOf = (type) => all(type).map(({ Properties }) => Properties);

/** What Lambda itself does in a function's name: write its log, and poll its trigger. */
const PLATFORM = {
  every: /^logs:/,
  stream: /^dynamodb:(DescribeStream|GetRecords|GetShardIterator|ListStreams)$|^sqs:GetQueue/,
  jobs: /^sqs:(ReceiveMessage|DeleteMessage|ChangeMessageVisibility|GetQueue)/,
};

test.each(Object.keys(FUNCTIONS))('the %s function has the grants and settings that its tests run under', (name) => {
  const { actions, statements, Environment, Runtime, Architectures } = lambda(name);
  const own = actions.filter((action) => !PLATFORM.every.test(action) && !PLATFORM[name]?.test(action));
  expect(new Set(own)).toEqual(new Set(FUNCTIONS[name].actions));
  expect(statements.filter(({ Resource, Action }) => Resource === '*' && Action !== 'dynamodb:ListStreams')).toEqual(
    [],
  );
  const deployed = FUNCTIONS[name].settings.filter((setting) => setting !== 'ALLOW_PRIVATE_WEBHOOKS');
  expect(Object.keys(Environment.Variables).sort()).toEqual(deployed.sort());
  expect([Runtime, Architectures]).toEqual(['nodejs24.x', ['arm64']]);
});

test('the table is on demand, can be restored, and outlives the stack under the same id', () => {
  expect(template.Resources.BackendTable11108670).toMatchObject({
    DeletionPolicy: 'RetainExceptOnCreate',
    UpdateReplacePolicy: 'Retain',
    Properties: {
      BillingMode: 'PAY_PER_REQUEST',
      PointInTimeRecoverySpecification: { PointInTimeRecoveryEnabled: true },
    },
  });
});

test('every route is there, and may invoke its function', () => {
  const keys = ['HTTP', 'WEBSOCKET'].flatMap((protocol) =>
    routesOf(stageOf(protocol)).flatMap(({ RouteKey }) => (invokedBy(protocol, RouteKey) ? RouteKey : [])),
  );
  expect(keys).toEqual(
    expect.arrayContaining([...Object.values(API_ROUTES).map(routeKey), '$default', '$connect', '$disconnect']),
  );
  expect([routeKeyFor('OPTIONS', '/v1/games'), routeKeyFor('GET', '/play')]).toEqual(['OPTIONS /{proxy+}', '$default']);
});

test('routes are throttled by their class, with no burst that a small region lacks', () => {
  const keys = ['POST /v1/replays/chess', 'POST /v1/players', 'POST /v1/games/{id}/moves', '$default'];
  expect(keys.map(throttleOf)).toEqual([
    { rate: 0.2, burst: 12 },
    { rate: 10, burst: 600 },
    { rate: 200, burst: 1250 },
    { rate: 10, burst: 600 },
  ]);
});

test('the stage has settings for the routes that the first release named, and beyond them for heavy ones alone', () => {
  const released = readFileSync('test/fixtures/route-settings.txt', 'utf8').trim().split('\n');
  const heavy = Object.values(allRoutes(FEATURES)).flatMap((route) => (route.heavy ? [routeKey(route)] : []));
  expect(new Set(Object.keys(stageOf('HTTP').RouteSettings))).toEqual(new Set([...released, ...heavy]));
});

test('background work is retried a bounded number of times, and then kept', () => {
  expect(propertiesOf('Lambda::EventSourceMapping')).toMatchObject([
    {
      FunctionResponseTypes: ['ReportBatchItemFailures'],
      MaximumRetryAttempts: 5,
      DestinationConfig: { OnFailure: {} },
    },
    { FunctionResponseTypes: ['ReportBatchItemFailures'], BatchSize: 1, ScalingConfig: { MaximumConcurrency: 4 } },
    { FunctionResponseTypes: ['ReportBatchItemFailures'], BatchSize: 10, ScalingConfig: { MaximumConcurrency: 2 } },
  ]);
  expect(propertiesOf('SQS::Queue').flatMap(({ RedrivePolicy }) => RedrivePolicy?.maxReceiveCount ?? [])).toEqual([
    5, 5,
  ]);
  expect(propertiesOf('SQS::Queue').flatMap(({ VisibilityTimeout }) => VisibilityTimeout ?? [])).toEqual([360, 360]);
});

test('alarms watch for errors, throttles, backlogs and unreadable items', () => {
  const metrics = propertiesOf('CloudWatch::Alarm').flatMap(
    (alarm) => alarm.Metrics?.flatMap(({ MetricStat }) => MetricStat?.Metric ?? []) ?? alarm,
  );
  const counts = {};
  for (const { MetricName } of metrics) counts[MetricName] = (counts[MetricName] ?? 0) + 1;
  expect(counts).toEqual({
    '5xx': 1,
    Errors: 3,
    Throttles: 5,
    IteratorAge: 1,
    ApproximateAgeOfOldestMessage: 2,
    ApproximateNumberOfMessagesVisible: 2,
    UnreadableItems: 1,
  });
  expect(new Set(propertiesOf('Logs::MetricFilter').map(({ FilterPattern }) => FilterPattern))).toEqual(
    new Set(['{ $.metric = "UnreadableItems" }', '{ $.metric = "DroppedPushes" }']),
  );
});

test('a table that is taken over is followed from now on, by a new mapping to a new function', () => {
  const tableStreamArn = 'arn:aws:dynamodb:us-east-1:000000000000:table/restored/stream/2026-01-01T00:00:00.000';
  const takenOver = synth(join(outdir, 'taken-over'), { tableStreamArn, backgroundConcurrency: '30' });
  const [stream, ...queues] = takenOver.all('Lambda::EventSourceMapping').map(({ Properties }) => Properties);
  expect(stream.StartingPosition).toBe('LATEST');
  expect(template.Resources).not.toHaveProperty(stream.FunctionName.Ref);
  expect(queues.map(({ ScalingConfig }) => ScalingConfig.MaximumConcurrency)).toEqual([20, 10]);
});

test('the API can be given a custom domain', () => {
  const stack = createApp({ outdir }).node.findChild('YourMove');
  const certificate = Certificate.fromCertificateArn(stack, 'Certificate', 'arn:aws:acm:us-east-1:1:certificate/1');
  const domainName = new DomainName(stack, 'Domain', { domainName: 'club.example', certificate });
  const mapping = new ApiMapping(stack, 'Mapping', { api: stack.node.findChild('Backend').api, domainName });
  expect(mapping.node.defaultChild.stage).toBe('$default');
});

test('the budget is made through a call that works in every region', () => {
  expect(all('Budgets::Budget')).toEqual([]);
  const { Properties } = Object.values(template.Resources).find(({ Type }) => Type === 'Custom::AWS');
  const [create, remove] = [Properties.Create, Properties.Delete].map((call) => JSON.parse(resolve(call)));
  expect(create.parameters).toMatchObject({
    Budget: { BudgetName: remove.parameters.BudgetName, BudgetLimit: { Amount: '5' } },
    NotificationsWithSubscribers: Array(2).fill({ Subscribers: [{ Address: 'alarms@club.example' }] }),
  });
});

test('context values become settings', () => {
  expect(propertiesOf('ApiGatewayV2::Api').flatMap((api) => api.CorsConfiguration?.AllowOrigins ?? [])).toEqual([
    'https://club.example',
  ]);
  expect(lambda('games').Environment.Variables).toMatchObject({ SIGNUP: 'closed', REQUESTS_PER_MINUTE: '600' });
  expect(propertiesOf('Logs::LogGroup').map(({ RetentionInDays }) => RetentionInDays)).toEqual(Array(6).fill(30));
  expect(Object.keys(template.Outputs)).toEqual(expect.arrayContaining(['ApiUrl', 'AdminKeySecret']));
});

function gameFile(name, source) {
  writeFileSync(join(outdir, `${name}.mjs`), source);
  return join(outdir, `${name}.mjs`);
}

test.each([
  [{ signup: 'ajar' }, /signup must be open or closed/],
  [{ oidc: 'issuer=http://127.0.0.1:8080,clientId=site' }, /issuer must be an https address/],
  [{ throttles: 'heavy=none' }, /throttles.heavy/],
  [{ throttles: 'plya=200' }, /takes play, heavy and other, not "plya"/],
  [{ logRetentionDays: '10' }, /logRetentionDays must be .*7, 14, 30/],
  [{ backgroundConcurrency: '3' }, /backgroundConcurrency must be .* from 4/],
  [{ games: 'examples/four-in-a-row.ts,examples/four-in-a-row.ts' }, /Two games are named "four-in-a-row"/],
  [
    { games: gameFile('incomplete', "export default { kind: 'half', seats: { min: 2, max: 2 }, start() {} };") },
    /"half" needs a function for judge, apply/,
  ],
  [
    { games: gameFile('throwing', "throw new Error('not today'); export default {};") },
    /fails as it is loaded.*not today/s,
  ],
  [{ tableStreamArn: 'games' }, /tableStreamArn/],
  [{ lexicons: 'club=no-such-file.txt' }, /no such file/],
  [{ games: 'shared/limits.ts' }, /must export its game as the default/],
  [{ games: 'no-such-game.ts' }, /no game file/],
])('%j is refused before anything is deployed', (context, message) => {
  expect(() => createApp({ outdir, context })).toThrow(message);
});
