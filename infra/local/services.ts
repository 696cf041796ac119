import { randomUUID } from 'node:crypto';
import type { DynamoDBRecord } from 'aws-lambda';
import type { LambdaName } from '../../functions/platform/feature.ts';
import { FUNCTIONS } from '../functions.ts';
import { type Aws, answer, failure, RESOURCES } from './aws.ts';
import { type Message, md5 } from './events.ts';
import { withStream } from './stream.ts';

const LONGEST_DELAY_SECONDS = 900;
const QUEUEABLE = /^[\t\n\r -\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]*$/u;
const LARGEST_FRAME_BYTES = 32 * 1024;

/** Where the stand-ins put what AWS would carry on with. */
export interface Outlets {
  record(record: DynamoDBRecord): void;
  message(message: Message): void | Promise<void>;
  /** False if the connection is gone. */
  push(connection: string, data: string): boolean | Promise<boolean>;
}

/** Every AWS service that the functions call: DynamoDB with its stream, SQS, Secrets Manager and the socket callback. */
export function services(store: Aws, outlets: Outlets, adminKey: string | undefined, now: () => number): Aws {
  const table = withStream(store, outlets.record);
  return async (call) => {
    if (call.action.startsWith('dynamodb:')) return table(call);
    if (call.action === 'secretsmanager:GetSecretValue') return answer({ SecretString: adminKey });
    if (call.action === 'sqs:SendMessage') {
      const { QueueUrl, MessageBody: body, DelaySeconds: delay = 0 } = JSON.parse(call.body);
      if (delay > LONGEST_DELAY_SECONDS) return failure(400, 'InvalidParameterValue', 'DelaySeconds is above 900');
      if (!QUEUEABLE.test(body)) return failure(400, 'InvalidMessageContents', 'A character is not allowed');
      const id = randomUUID();
      const queue = QueueUrl === RESOURCES.DELIVERY_QUEUE_URL ? 'deliveries' : 'jobs';
      await outlets.message({ id, body, queue, dueAt: now() + delay * 1000 });
      return answer({ MessageId: id, MD5OfMessageBody: md5(body) });
    }
    if (Buffer.byteLength(call.body) > LARGEST_FRAME_BYTES) return failure(413, 'PayloadTooLargeException', 'Too long');
    const connection = decodeURIComponent(call.path.replace(/.*\//, ''));
    return (await outlets.push(connection, call.body))
      ? { status: 200, body: '' }
      : failure(410, 'GoneException', 'Gone');
  };
}

/** AWS as one function's role sees it. */
export const underRoleOf =
  (name: LambdaName, aws: Aws): Aws =>
  async (call) =>
    FUNCTIONS[name].actions.includes(call.action)
      ? aws(call)
      : failure(400, 'AccessDeniedException', `The ${name} function's role does not allow ${call.action}`);
