import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { Annotations, Duration, RemovalPolicy, Validations } from 'aws-cdk-lib';
import { PolicyStatement, Role, ServicePrincipal } from 'aws-cdk-lib/aws-iam';
import * as lambda from 'aws-cdk-lib/aws-lambda';
import { LogGroup, RetentionDays } from 'aws-cdk-lib/aws-logs';
import { Construct } from 'constructs';
import type { LambdaName } from '../../functions/platform/feature.ts';
import type { Settings } from '../../functions/platform/runtime.ts';
import { bundleFunction, inspectGames } from '../bundle.ts';
import { FUNCTIONS, LAMBDA_NAMES, settingsFor } from '../functions.ts';
import { addLexicons } from '../lexicons.ts';
import { ASSETS } from '../package.ts';
import type { YourMoveProps } from './props.ts';

export type Lambdas = Readonly<Record<LambdaName, lambda.Function>>;

interface Wiring {
  readonly settings: Settings;
  /** The ARNs that an action is granted on. */
  resourcesFor(action: string): string[];
}

export function createLogGroup(scope: Construct, { logRetentionDays = 30 }: YourMoveProps): LogGroup {
  const offered = Object.values(RetentionDays).filter((days) => typeof days === 'number');
  if (!offered.includes(logRetentionDays) && logRetentionDays !== Number.POSITIVE_INFINITY) {
    const periods = offered.filter((days) => days !== RetentionDays.INFINITE).join(', ');
    throw new Error(
      `logRetentionDays must be a retention that CloudWatch Logs offers (${periods}), not "${logRetentionDays}"`,
    );
  }
  return new LogGroup(scope, 'Logs', { retention: logRetentionDays, removalPolicy: RemovalPolicy.DESTROY });
}

function createLambda(
  parent: Construct,
  name: LambdaName,
  code: string,
  wiring: Wiring,
  props: YourMoveProps,
): lambda.Function {
  const { description, memoryMb, timeoutSeconds, actions } = FUNCTIONS[name];
  const scope = new Construct(parent, name.charAt(0).toUpperCase() + name.slice(1));
  const logGroup = createLogGroup(scope, props);
  const role = new Role(scope, 'Role', { assumedBy: new ServicePrincipal('lambda.amazonaws.com') });
  logGroup.grantWrite(role);
  for (const action of actions)
    role.addToPolicy(new PolicyStatement({ actions: [action], resources: wiring.resourcesFor(action) }));
  Validations.of(scope).acknowledge({
    id: 'AwsSolutions-L1',
    reason: 'Node 24 is the runtime that the bundles are tested on, and a long-term release.',
  });
  if (actions.includes('execute-api:ManageConnections')) {
    Validations.of(role).acknowledge({
      id: 'AwsSolutions-IAM5',
      reason:
        "Connection ids are not known beforehand, and the stream trigger's dynamodb:ListStreams takes no resource.",
    });
  }
  // Lambda refuses a second mapping from one stream to one function, and CloudFormation makes a new mapping before it
  // deletes the old. A table that is taken over needs a mapping that starts elsewhere, so it gets a function of its own.
  const id = name === 'stream' && props.tableStreamArn !== undefined ? 'TakeOverFunction' : 'Function';
  return new lambda.Function(scope, id, {
    description,
    role,
    runtime: lambda.Runtime.NODEJS_24_X,
    architecture: lambda.Architecture.ARM_64,
    code: lambda.Code.fromAsset(code),
    handler: 'index.handler',
    memorySize: memoryMb,
    timeout: Duration.seconds(timeoutSeconds),
    environment: settingsFor(name, wiring.settings),
    logGroup,
    // Lambda's own three lines for each request would cost more than the request's read.
    loggingFormat: lambda.LoggingFormat.JSON,
    systemLogLevelV2: lambda.SystemLogLevel.WARN,
    // A job queues the next wake-up or retry, and Lambda would cut such a chain off at its sixteenth link.
    recursiveLoop: name === 'jobs' ? lambda.RecursiveLoop.ALLOW : undefined,
  });
}

export function createLambdas(scope: Construct, props: YourMoveProps, wiring: Wiring): Lambdas {
  const { lexicons = {}, games: files = [] } = props;
  const folder = mkdtempSync(join(tmpdir(), 'yourmove-bundles-'));
  try {
    const games = inspectGames(
      files.map((file) => resolve(file)),
      join(folder, 'inspection'),
    );
    const added = join(folder, 'lexicons');
    for (const report of addLexicons(lexicons, { assets: ASSETS, into: added })) Annotations.of(scope).addInfo(report);
    const lambdas = LAMBDA_NAMES.map((name) => {
      const code = join(folder, name);
      bundleFunction(name, { games, lexicons: added }, code);
      return [name, createLambda(scope, name, code, wiring, props)];
    });
    return Object.fromEntries(lambdas);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
