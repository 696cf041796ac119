import { setTimeout as sleep } from 'node:timers/promises';
import type { AttributeValue, DynamoDBBatchResponse, DynamoDBRecord, DynamoDBStreamEvent } from 'aws-lambda';
import { TABLE } from '../../functions/platform/store/layout.ts';
import { STREAMED_PREFIXES } from '../functions.ts';
import { ACCOUNT, type Aws, answer, REGION } from './aws.ts';
import { TABLE_NAME } from './store.ts';

type Image = Record<string, AttributeValue>;

const BATCH_SIZE = 100;
const RETRY_PAUSES_MS = [100, 500, 2000];
/** Lambda polls a stream four times a second. A far shorter pause is enough to make batches of a burst. */
const POLL_MS = 40;

/** The image after an update. The store's own updates only set an attribute to a value, or remove one. */
function updated(old: Image, input: { UpdateExpression: string; ExpressionAttributeValues: Image }): Image {
  const [set = '', remove = ''] = input.UpdateExpression.split('REMOVE');
  const removed: string[] = remove.match(/\w+/g) ?? [];
  const assigned = [...set.matchAll(/#(\w+) = (:\w+)/g)].map(([, name, value = '']) => [
    name,
    input.ExpressionAttributeValues[value],
  ]);
  return Object.fromEntries([...Object.entries(old).filter(([name]) => !removed.includes(name)), ...assigned]);
}

/** Gives a store the stream that it lacks, filtered as the construct's is. */
export function withStream(store: Aws, emit: (record: DynamoDBRecord) => void): Aws {
  let sequence = 0;
  return async (call) => {
    const input = /:(Put|Update)Item$/.test(call.action) ? JSON.parse(call.body) : {};
    const { pk, sk } = input.Item ?? input.Key ?? {};
    if (!STREAMED_PREFIXES.some((prefix) => pk?.S.startsWith(prefix))) return store(call);

    const reply = await store({ ...call, body: JSON.stringify({ ...input, ReturnValues: 'ALL_OLD' }) });
    if (reply.status !== 200) return reply;
    const OldImage: Image | undefined = JSON.parse(reply.body).Attributes;
    const NewImage: Image = input.Item ?? updated(OldImage ?? {}, input);
    if (NewImage[TABLE.unstreamed]?.N !== undefined) return answer({});
    const SequenceNumber = String(++sequence).padStart(21, '0');
    emit({
      eventID: SequenceNumber,
      eventName: OldImage ? 'MODIFY' : 'INSERT',
      eventVersion: '1.1',
      eventSource: 'aws:dynamodb',
      eventSourceARN: `arn:aws:dynamodb:${REGION}:${ACCOUNT}:table/${TABLE_NAME}/stream/local`,
      awsRegion: REGION,
      dynamodb: {
        ApproximateCreationDateTime: Math.floor(Date.now() / 1000),
        Keys: { pk, sk },
        NewImage,
        OldImage,
        SequenceNumber,
        SizeBytes: call.body.length,
        StreamViewType: 'NEW_AND_OLD_IMAGES',
      },
    });
    return answer({});
  };
}

/** Feeds records to the stream function as Lambda does: in order, a batch at a time, and again from the first failure. */
export class StreamPump {
  readonly #handler: (event: DynamoDBStreamEvent) => Promise<DynamoDBBatchResponse>;
  readonly #delayMs: number;
  readonly #waiting: { record: DynamoDBRecord; dueAt: number }[] = [];
  #isDraining = false;
  #running: Promise<void> | undefined;

  constructor(handler: (event: DynamoDBStreamEvent) => Promise<DynamoDBBatchResponse>, delayMs = 0) {
    this.#handler = handler;
    this.#delayMs = delayMs;
  }

  add(record: DynamoDBRecord): void {
    this.#waiting.push({ record, dueAt: Date.now() + this.#delayMs });
    this.#running ??= this.#run();
  }

  /** Delivers what is waiting, with no more delay. */
  async drain(): Promise<void> {
    this.#isDraining = true;
    await this.#running;
  }

  async #run(): Promise<void> {
    do {
      await sleep(POLL_MS);
      const due = this.#waiting.slice(0, BATCH_SIZE).filter(({ dueAt }) => this.#isDraining || dueAt <= Date.now());
      if (due.length > 0) await this.#deliver(this.#waiting.splice(0, due.length).map(({ record }) => record));
    } while (this.#waiting.length > 0);
    this.#running = undefined;
  }

  /** Records that keep failing are dropped. The sweep finds whatever they left pending. */
  async #deliver(Records: DynamoDBRecord[], failures = 0): Promise<void> {
    const first = await this.#handler({ Records }).then(
      ({ batchItemFailures: failed }) =>
        Records.findIndex(({ dynamodb }) =>
          failed.some(({ itemIdentifier }) => itemIdentifier === dynamodb?.SequenceNumber),
        ),
      () => 0,
    );
    if (first === -1 || failures === RETRY_PAUSES_MS.length) return;
    await sleep(RETRY_PAUSES_MS[failures]);
    await this.#deliver(Records.slice(first), failures + 1);
  }
}
