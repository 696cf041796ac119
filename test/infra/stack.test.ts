import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ApiMapping, DomainName } from 'aws-cdk-lib/aws-apigatewayv2';
import { Certificate } from 'aws-cdk-lib/aws-certificatemanager';
import { afterAll, expect, test } from 'vitest';
import { routeKey } from '../../functions/platform/http/route.ts';
import { createApp } from '../../infra/app.ts';
import { FUNCTIONS } from '../../infra/functions.ts';
import { API_ROUTES } from '../support/routes.ts';
import { synth } from '../support/synth.ts';

const outdir = mkdtempSync(join(tmpdir(), 'yourmove-synth-'));
afterAll(() => rmSync(outdir, { recursive: true }));

const settings = {
  origins: 'https://club.example/',
  alarmEmail: 'alarms@club.example',
  monthlyBudget: '5',
  throttles: 'play=200',
};
const { template, all, lambda } = synth(outdir, settings);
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
    DeletionPolicy: 'Retain',
    UpdateReplacePolicy: 'Retain',
    Properties: {
      BillingMode: 'PAY_PER_REQUEST',
      PointInTimeRecoverySpecification: { PointInTimeRecoveryEnabled: true },
    },
  });
});

test('every route is there and throttled, the heavy ones hardest', () => {
  const { RouteSettings, DefaultRouteSettings } = propertiesOf('ApiGatewayV2::Stage').find(
    ({ StageName }) => StageName === '$default',
  );
  const keys = propertiesOf('ApiGatewayV2::Route').map(({ RouteKey }) => RouteKey);
  expect(keys).toEqual(
    expect.arrayContaining([...Object.values(API_ROUTES).map(routeKey), '$default', '$connect', '$disconnect']),
  );
  const rates = ['replayChess', 'createPlayer', 'move'].map(
    (name) => RouteSettings[routeKey(API_ROUTES[name])].ThrottlingRateLimit,
  );
  expect([...rates, DefaultRouteSettings.ThrottlingRateLimit]).toEqual([0.2, 10, 200, 10]);
});

test('background work is retried a bounded number of times, and then kept', () => {
  expect(propertiesOf('Lambda::EventSourceMapping')).toMatchObject([
    {
      FunctionResponseTypes: ['ReportBatchItemFailures'],
      MaximumRetryAttempts: 5,
      DestinationConfig: { OnFailure: {} },
    },
    { FunctionResponseTypes: ['ReportBatchItemFailures'], BatchSize: 1, ScalingConfig: { MaximumConcurrency: 8 } },
    { FunctionResponseTypes: ['ReportBatchItemFailures'], BatchSize: 10, ScalingConfig: { MaximumConcurrency: 2 } },
  ]);
  expect(propertiesOf('SQS::Queue').flatMap(({ RedrivePolicy }) => RedrivePolicy?.maxReceiveCount ?? [])).toEqual([
    5, 5,
  ]);
  const watched = propertiesOf('CloudWatch::Alarm').map(({ MetricName }) => MetricName);
  expect(new Set(watched)).toEqual(new Set(['5xx', 'Errors', 'IteratorAge', 'ApproximateNumberOfMessagesVisible']));
});

test('the API can be given a custom domain', () => {
  const stack = createApp({ outdir }).node.findChild('YourMove');
  const certificate = Certificate.fromCertificateArn(stack, 'Certificate', 'arn:aws:acm:us-east-1:1:certificate/1');
  const domainName = new DomainName(stack, 'Domain', { domainName: 'club.example', certificate });
  const mapping = new ApiMapping(stack, 'Mapping', { api: stack.node.findChild('Backend').api, domainName });
  expect(mapping.node.defaultChild.stage).toBe('$default');
});

test('context values become settings', () => {
  expect(propertiesOf('ApiGatewayV2::Api').flatMap((api) => api.CorsConfiguration?.AllowOrigins ?? [])).toEqual([
    'https://club.example',
  ]);
  expect(propertiesOf('Budgets::Budget')).toMatchObject([{ Budget: { BudgetLimit: { Amount: 5 } } }]);
  expect(lambda('games').Environment.Variables).toMatchObject({ SIGNUP: 'closed', REQUESTS_PER_MINUTE: '600' });
  expect(propertiesOf('Logs::LogGroup').map(({ RetentionInDays }) => RetentionInDays)).toEqual(Array(5).fill(30));
  expect(Object.keys(template.Outputs)).toEqual(expect.arrayContaining(['ApiUrl', 'AdminKeySecret']));
});

test.each([
  [{ signup: 'ajar' }, /signup must be open or closed/],
  [{ throttles: 'heavy=none' }, /throttles.heavy/],
  [{ throttles: 'plya=200' }, /takes play, heavy and other, not "plya"/],
  [{ tableStreamArn: 'games' }, /tableStreamArn/],
  [{ lexicons: 'club=no-such-file.txt' }, /no such file/],
  [{ games: 'shared/limits.ts' }, /must export its game as the default/],
  [{ games: 'no-such-game.ts' }, /no game file/],
])('%j is refused before anything is deployed', (context, message) => {
  expect(() => createApp({ outdir, context })).toThrow(message);
});
