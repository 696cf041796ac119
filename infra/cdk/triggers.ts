import { Duration } from 'aws-cdk-lib';
import type { ITable } from 'aws-cdk-lib/aws-dynamodb';
import { Rule, Schedule } from 'aws-cdk-lib/aws-events';
import { LambdaFunction } from 'aws-cdk-lib/aws-events-targets';
import { FilterCriteria, FilterRule, StartingPosition } from 'aws-cdk-lib/aws-lambda';
import { DynamoEventSource, SqsDlq, SqsEventSource } from 'aws-cdk-lib/aws-lambda-event-sources';
import type { Construct } from 'constructs';
import { TABLE } from '../../functions/platform/store/layout.ts';
import { queuePlans, STREAMED_PREFIXES } from '../functions.ts';
import type { Lambdas } from './lambdas.ts';
import type { YourMoveProps } from './props.ts';
import type { Queues } from './storage.ts';

/** The stream, the queues and the sweep. Whatever the first two give up on, the sweep finds again. */
export function addTriggers(
  scope: Construct,
  { stream, jobs }: Lambdas,
  table: ITable,
  queues: Queues,
  props: YourMoveProps,
): void {
  const pk = { S: STREAMED_PREFIXES.flatMap((prefix) => FilterRule.beginsWith(prefix)) };
  // Only a leaf can be tested for existence.
  const NewImage = { [TABLE.unstreamed]: { N: FilterRule.notExists() } };
  stream.addEventSource(
    new DynamoEventSource(table, {
      // A table that is taken over has up to a day of records that were followed already.
      startingPosition: props.tableStreamArn === undefined ? StartingPosition.TRIM_HORIZON : StartingPosition.LATEST,
      filters: [FilterCriteria.filter({ dynamodb: { Keys: { pk }, NewImage } })],
      batchSize: 100,
      reportBatchItemFailures: true,
      bisectBatchOnError: true,
      retryAttempts: 5,
      maxRecordAge: Duration.hours(1),
      onFailure: new SqsDlq(queues.deadRecords),
    }),
  );
  // Reserved concurrency would fail the deploy on a new account, so the caps are on the queues.
  const plans = queuePlans(props.backgroundConcurrency);
  for (const name of ['jobs', 'deliveries'] as const) {
    const { batchSize, workers: maxConcurrency } = plans[name];
    jobs.addEventSource(new SqsEventSource(queues[name], { batchSize, maxConcurrency, reportBatchItemFailures: true }));
  }
  new Rule(scope, 'Sweep', {
    schedule: Schedule.rate(Duration.minutes(1)),
    targets: [new LambdaFunction(jobs, { retryAttempts: 0 })],
  });
}
