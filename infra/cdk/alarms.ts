import { Duration, Names, Stack } from 'aws-cdk-lib';
import type { HttpApi } from 'aws-cdk-lib/aws-apigatewayv2';
import { MathExpression, Metric, TreatMissingData } from 'aws-cdk-lib/aws-cloudwatch';
import { SnsAction } from 'aws-cdk-lib/aws-cloudwatch-actions';
import { ServicePrincipal } from 'aws-cdk-lib/aws-iam';
import { FilterPattern, MetricFilter } from 'aws-cdk-lib/aws-logs';
import { Topic } from 'aws-cdk-lib/aws-sns';
import { EmailSubscription } from 'aws-cdk-lib/aws-sns-subscriptions';
import { Construct } from 'constructs';
import type { Metric as MetricName } from '../../functions/platform/log.ts';
import { LAMBDA_NAMES } from '../functions.ts';
import type { Lambdas } from './lambdas.ts';
import { type Queues, VISIBILITY } from './storage.ts';

const STREAM_AGE = Duration.minutes(1);
/** A message may rightly be as old as its longest delay, rounded up, and one failed attempt. */
const QUEUE_AGES = { jobs: VISIBILITY.plus(Duration.minutes(2)), deliveries: VISIBILITY.plus(Duration.minutes(16)) };

/** Counts the log lines that name a metric. */
function counted(
  scope: Construct,
  metricName: MetricName,
  lambdas: Lambdas,
  names: readonly (keyof Lambdas)[],
): Metric {
  const metricNamespace = `yourmove/${Names.uniqueId(scope)}`;
  const filterPattern = FilterPattern.stringValue('$.metric', '=', metricName);
  for (const name of names) {
    const { logGroup } = lambdas[name];
    new MetricFilter(scope, `${name}${metricName}`, { logGroup, filterPattern, metricNamespace, metricName });
  }
  return new Metric({ namespace: metricNamespace, metricName, statistic: 'Sum' });
}

export function createAlarms(parent: Construct, api: HttpApi, lambdas: Lambdas, queues: Queues, email?: string): Topic {
  const scope = new Construct(parent, 'Alarms');
  const topic = new Topic(scope, 'Topic', { enforceSSL: true });
  // The policy that enforces TLS replaces the default one, which is what lets alarms publish.
  const conditions = { StringEquals: { 'aws:SourceAccount': Stack.of(scope).account } };
  topic.grantPublish(new ServicePrincipal('cloudwatch.amazonaws.com', { conditions }));
  if (email) topic.addSubscription(new EmailSubscription(email));

  const alarm = (id: string, alarmDescription: string, metric: Metric | MathExpression, threshold = 1) =>
    metric
      .createAlarm(scope, id, {
        alarmDescription,
        threshold,
        evaluationPeriods: 1,
        treatMissingData: TreatMissingData.NOT_BREACHING,
      })
      .addAlarmAction(new SnsAction(topic));

  alarm('ServerErrors', 'The API answered with a 5xx', api.metricServerError({ statistic: 'Sum' }));
  for (const name of ['socket', 'stream', 'jobs'] as const) {
    alarm(`${name}Errors`, `The ${name} function failed`, lambdas[name].metricErrors());
  }
  const age = lambdas.stream.metric('IteratorAge', { statistic: 'Maximum' });
  alarm('StreamAge', 'Lists, ratings and pushes are running late', age, STREAM_AGE.toMilliseconds());
  const usingMetrics = Object.fromEntries(LAMBDA_NAMES.map((name) => [name, lambdas[name].metricThrottles()]));
  const throttles = new MathExpression({ expression: `SUM([${LAMBDA_NAMES.join(', ')}])`, usingMetrics });
  alarm('Throttles', "The account's quota of functions running at once was reached", throttles);
  for (const name of ['jobs', 'deliveries'] as const) {
    const oldest = queues[name].metricApproximateAgeOfOldestMessage();
    alarm(`${name}Age`, `The queue of ${name} is running late`, oldest, QUEUE_AGES[name].toSeconds());
  }
  const unreadable = counted(scope, 'UnreadableItems', lambdas, ['games', 'stream', 'jobs']);
  alarm('Unreadable', 'A stored item could not be read, shown or worked on', unreadable);
  counted(scope, 'DroppedPushes', lambdas, ['stream', 'jobs']);
  alarm('DeadJobs', 'A job failed five times', queues.deadJobs.metricApproximateNumberOfMessagesVisible());
  alarm(
    'DeadRecords',
    'Stream records were given up on',
    queues.deadRecords.metricApproximateNumberOfMessagesVisible(),
  );
  return topic;
}
