import { createHash, randomUUID } from 'node:crypto';
import type { ScheduledEvent, SQSEvent } from 'aws-lambda';
import type { SocketEvent } from '../../functions/features/realtime/connections.ts';
import type { QueueName } from '../functions.ts';
import { ACCOUNT, REGION } from './aws.ts';

export interface Message {
  readonly id: string;
  readonly body: string;
  readonly queue: QueueName;
  readonly dueAt: number;
  /** Which time of delivery this is. By default the first. */
  readonly receives?: number;
}

export const md5 = (text: string): string => createHash('md5').update(text).digest('hex');

export const queueEvent = (messages: readonly Message[]): SQSEvent => ({
  Records: messages.map(({ id, body, queue, dueAt, receives = 1 }) => ({
    messageId: id,
    receiptHandle: id,
    body,
    md5OfBody: md5(body),
    attributes: {
      ApproximateReceiveCount: String(receives),
      ApproximateFirstReceiveTimestamp: String(dueAt),
      SentTimestamp: String(dueAt),
      SenderId: ACCOUNT,
    },
    messageAttributes: {},
    eventSource: 'aws:sqs',
    eventSourceARN: `arn:aws:sqs:${REGION}:${ACCOUNT}:${queue}`,
    awsRegion: REGION,
  })),
});

export const scheduledEvent = (): ScheduledEvent => ({
  version: '0',
  id: randomUUID(),
  'detail-type': 'Scheduled Event',
  source: 'aws.events',
  account: ACCOUNT,
  time: new Date().toISOString(),
  region: REGION,
  resources: [`arn:aws:events:${REGION}:${ACCOUNT}:rule/sweep`],
  detail: {},
});

export function socketEvent(routeKey: '$connect' | '$disconnect', connectionId: string, query = ''): SocketEvent {
  const requestId = randomUUID();
  return {
    isBase64Encoded: false,
    queryStringParameters: query ? Object.fromEntries(new URLSearchParams(query)) : undefined,
    requestContext: {
      routeKey,
      eventType: routeKey === '$connect' ? 'CONNECT' : 'DISCONNECT',
      connectionId,
      requestId,
      extendedRequestId: requestId,
      messageId: requestId,
      messageDirection: 'IN',
      stage: 'events',
      connectedAt: Date.now(),
      requestTime: new Date().toUTCString(),
      requestTimeEpoch: Date.now(),
      domainName: '127.0.0.1',
      apiId: 'local',
    },
  };
}
