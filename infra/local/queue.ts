import type { SQSBatchResponse, SQSEvent } from 'aws-lambda';
import { type QueueName, queuePlans } from '../functions.ts';
import type { Aws } from './aws.ts';
import { type Message, queueEvent } from './events.ts';
import { ask, scan, QUEUE_TABLE_NAME as TableName } from './store.ts';

const MOST_RECEIVES = 5;
const VISIBILITY_MS = 1000;
const PLANS = queuePlans();

interface StoredMessage {
  readonly id: { S: string };
  readonly body: { S: string };
  readonly queue?: { S: QueueName };
}

/**
 * Stands in for both SQS queues, with the batches and the number of workers that they have on AWS. A message is in the
 * store from when it is sent until it is done, so it outlives the process.
 */
export class Queues {
  readonly #store: Aws;
  readonly #handler: (event: SQSEvent) => Promise<SQSBatchResponse>;
  readonly #timers = new Set<NodeJS.Timeout>();
  readonly #due: Record<QueueName, Message[]> = { jobs: [], deliveries: [] };
  readonly #workers: Record<QueueName, Set<Promise<unknown>>> = { jobs: new Set(), deliveries: new Set() };
  #isClosed = false;

  constructor(store: Aws, handler: (event: SQSEvent) => Promise<SQSBatchResponse>) {
    this.#store = store;
    this.#handler = handler;
  }

  async send(message: Message): Promise<void> {
    const Item: StoredMessage = { id: { S: message.id }, body: { S: message.body }, queue: { S: message.queue } };
    await ask(this.#store, 'PutItem', { TableName, Item });
    this.#schedule(message);
  }

  /** Delivers at once whatever an earlier run left behind. No job minds being early. */
  async resume(): Promise<void> {
    for await (const items of scan<StoredMessage>(this.#store, TableName)) {
      for (const { id, body, queue } of items)
        this.#schedule({ id: id.S, body: body.S, queue: queue?.S ?? 'jobs', dueAt: 0 });
    }
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    for (const timer of this.#timers) clearTimeout(timer);
    await Promise.all([...this.#workers.jobs, ...this.#workers.deliveries]);
  }

  #schedule(message: Message): void {
    if (this.#isClosed) return;
    const fallDue = () => {
      this.#timers.delete(timer);
      this.#due[message.queue].push(message);
      this.#startWorker(message.queue);
    };
    const timer = setTimeout(fallDue, Math.max(0, message.dueAt - Date.now()));
    this.#timers.add(timer);
  }

  #startWorker(queue: QueueName): void {
    const [due, workers] = [this.#due[queue], this.#workers[queue]];
    if (this.#isClosed || due.length === 0 || workers.size === PLANS[queue].workers) return;
    const worker = this.#deliver(due.splice(0, PLANS[queue].batchSize))
      .catch(() => undefined)
      .then(() => {
        workers.delete(worker);
        this.#startWorker(queue);
      });
    workers.add(worker);
  }

  /** A message that keeps failing has been logged each time, and is then dropped. */
  async #deliver(batch: readonly Message[]): Promise<void> {
    const { batchItemFailures } = await this.#handler(queueEvent(batch));
    const settled = batch.map(async (message) => {
      const { id, receives = 1 } = message;
      if (receives < MOST_RECEIVES && batchItemFailures.some(({ itemIdentifier }) => itemIdentifier === id)) {
        this.#schedule({ ...message, receives: receives + 1, dueAt: Date.now() + VISIBILITY_MS * receives });
      } else {
        await ask(this.#store, 'DeleteItem', { TableName, Key: { id: { S: id } } });
      }
    });
    await Promise.all(settled);
  }
}
