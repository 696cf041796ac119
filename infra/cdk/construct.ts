import { Stack } from 'aws-cdk-lib';
import type { HttpApi } from 'aws-cdk-lib/aws-apigatewayv2';
import type { ITable } from 'aws-cdk-lib/aws-dynamodb';
import type { ISecret } from 'aws-cdk-lib/aws-secretsmanager';
import type { ITopic } from 'aws-cdk-lib/aws-sns';
import { Construct } from 'constructs';
import { TABLE } from '../../functions/platform/store/layout.ts';
import { policySettings } from '../policy.ts';
import { createAlarms } from './alarms.ts';
import { addBudget } from './budget.ts';
import { createHttpApi, createSocketStage, routeSockets } from './gateways.ts';
import { createLambdas } from './lambdas.ts';
import type { YourMoveProps } from './props.ts';
import { createAdminKey, createQueues, createTable } from './storage.ts';
import { addTriggers } from './triggers.ts';

/** The whole backend. Its table outlives the stack. */
export class YourMove extends Construct {
  /** The address of the API and its pages. */
  readonly url: string;
  /** For a custom domain. */
  readonly api: HttpApi;
  readonly table: ITable;
  readonly adminKey: ISecret;
  /** Every alarm is published here. */
  readonly alarms: ITopic;

  constructor(scope: Construct, id: string, props: YourMoveProps = {}) {
    super(scope, id);
    const policy = policySettings({ ...props, requestsPerMinute: props.requestsPerMinute ?? 600 });
    const table = createTable(this, props.tableStreamArn);
    const adminKey = createAdminKey(this);
    const queues = createQueues(this);
    const sockets = createSocketStage(this, props);

    const connections = `${sockets.stageName}/POST/@connections/*`;
    const resources: Record<string, string[]> = {
      dynamodb: [table.tableArn],
      'dynamodb:Query': [table.tableArn, ...TABLE.indexes.map((index) => `${table.tableArn}/index/${index}`)],
      sqs: [queues.jobs.queueArn, queues.deliveries.queueArn],
      secretsmanager: [adminKey.secretArn],
      'execute-api': [
        Stack.of(this).formatArn({ service: 'execute-api', resource: sockets.api.apiId, resourceName: connections }),
      ],
    };
    const lambdas = createLambdas(this, props, {
      resourcesFor: (action) => resources[action] ?? resources[action.replace(/:.*/, '')] ?? [],
      settings: {
        ...policy,
        TABLE_NAME: table.tableName,
        JOB_QUEUE_URL: queues.jobs.queueUrl,
        DELIVERY_QUEUE_URL: queues.deliveries.queueUrl,
        SOCKET_URL: sockets.url,
        SOCKET_CALLBACK_URL: sockets.callbackUrl,
        ADMIN_KEY_SECRET: adminKey.secretArn,
      },
    });
    const api = createHttpApi(this, lambdas, props);
    routeSockets(sockets, lambdas);
    addTriggers(this, lambdas, table, queues, props);
    addBudget(this, props);

    this.url = api.apiEndpoint;
    this.api = api;
    this.table = table;
    this.adminKey = adminKey;
    this.alarms = createAlarms(this, api, lambdas, queues, props.alarmEmail);
  }
}
