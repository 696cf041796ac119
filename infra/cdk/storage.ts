import { Duration, RemovalPolicy, Validations } from 'aws-cdk-lib';
import {
  AttributeType,
  BillingMode,
  type ITable,
  ProjectionType,
  StreamViewType,
  Table,
} from 'aws-cdk-lib/aws-dynamodb';
import { Secret } from 'aws-cdk-lib/aws-secretsmanager';
import { Queue } from 'aws-cdk-lib/aws-sqs';
import type { Construct } from 'constructs';
import { indexKeys, TABLE } from '../../functions/platform/store/layout.ts';
import { FUNCTIONS } from '../functions.ts';

/** Six times the function's timeout, as Lambda's guide asks, so that a throttled batch has time to be tried again. */
export const VISIBILITY = Duration.seconds(6 * FUNCTIONS.jobs.timeoutSeconds);

const keys = ({ partitionKey, sortKey }: { partitionKey: string; sortKey: string }) => ({
  partitionKey: { name: partitionKey, type: AttributeType.STRING },
  sortKey: { name: sortKey, type: AttributeType.STRING },
});

export function createTable(scope: Construct, tableStreamArn: string | undefined): ITable {
  if (tableStreamArn !== undefined) {
    const [tableArn, stream] = tableStreamArn.split('/stream/');
    if (!stream) throw new Error(`tableStreamArn must end in table/NAME/stream/TIME, not "${tableStreamArn}"`);
    return Table.fromTableAttributes(scope, 'ExistingTable', { tableArn, tableStreamArn });
  }
  const table = new Table(scope, 'Table', {
    ...keys(TABLE),
    billingMode: BillingMode.PAY_PER_REQUEST,
    stream: StreamViewType.NEW_AND_OLD_IMAGES,
    timeToLiveAttribute: TABLE.timeToLive,
    pointInTimeRecoverySpecification: { pointInTimeRecoveryEnabled: true },
    // Only a first deploy that fails removes it, while it is still empty.
    removalPolicy: RemovalPolicy.RETAIN_ON_UPDATE_OR_DELETE,
  });
  for (const indexName of TABLE.indexes) {
    table.addGlobalSecondaryIndex({
      indexName,
      ...keys(indexKeys(indexName)),
      projectionType: ProjectionType.KEYS_ONLY,
    });
  }
  return table;
}

export interface Queues {
  readonly jobs: Queue;
  /** Webhooks wait apart, so that a receiver which hangs cannot hold up a bot or a timeout. */
  readonly deliveries: Queue;
  readonly deadJobs: Queue;
  readonly deadRecords: Queue;
}

export function createQueues(scope: Construct): Queues {
  const deadLetters = (id: string) => new Queue(scope, id, { enforceSSL: true, retentionPeriod: Duration.days(14) });
  const [deadJobs, deadRecords] = [deadLetters('DeadJobs'), deadLetters('DeadRecords')];
  Validations.of(deadRecords).acknowledge({
    id: 'AwsSolutions-SQS3',
    reason: "This is itself the stream's dead-letter queue.",
  });
  const queue = (id: string) =>
    new Queue(scope, id, {
      enforceSSL: true,
      visibilityTimeout: VISIBILITY,
      deadLetterQueue: { queue: deadJobs, maxReceiveCount: 5 },
    });
  return { jobs: queue('JobQueue'), deliveries: queue('DeliveryQueue'), deadJobs, deadRecords };
}

export function createAdminKey(scope: Construct): Secret {
  const secret = new Secret(scope, 'AdminKey', {
    description: 'The yourmove admin key: the bearer token of your application',
    generateSecretString: { passwordLength: 48, excludePunctuation: true },
  });
  Validations.of(secret).acknowledge({
    id: 'AwsSolutions-SMG4',
    reason: "The operator's own application holds this key, so rotating it unasked would lock that application out.",
  });
  return secret;
}
