import { queueEvent } from '../../infra/local/events.ts';
import { shuffled } from '../../shared/random.ts';
import { INJECTED } from '../support/aws-faults.ts';
import { MINUTE, SECOND } from '../support/rig.ts';

const POLL_MS = 250;
const STREAM_ATTEMPTS = 3;
const QUEUE_ATTEMPTS = 10;
const MESSAGES_PER_BATCH = 10;
const VISIBILITY_MS = 10 * SECOND;
const LONGEST_DELAY_MS = 30 * SECOND;

/** Gives `otherwise` if a handler fails of an injected fault. Any other failure ends the run. */
export const surviving = (invocation, otherwise) =>
  invocation.catch((error) => (error.message === INJECTED ? otherwise : Promise.reject(error)));

/** The stream, the queue and the schedule, all less faithful than AWS's. */
export function eventSources({ rig, scheduler, faults, chance, damage, figures }) {
  const batch = [];
  const visible = [];
  const lateness = () => chance.below(LONGEST_DELAY_MS);

  async function feedStream(Records, attempt = 1) {
    const reply = await surviving(rig.handlers.stream({ Records: Records.map(damage.inRecord) }));
    const failed = reply?.batchItemFailures.map(({ itemIdentifier }) => itemIdentifier);
    const first = Records.findIndex(({ dynamodb }) => failed?.includes(dynamodb.SequenceNumber) ?? true);
    if (first === -1 || attempt === STREAM_ATTEMPTS) return;
    scheduler.spawn(() => feedStream(Records.slice(first), attempt + 1), SECOND);
  }

  function poll() {
    const records = batch.splice(0);
    const isReordered = records.length > 1 && faults.strikes('stream: batch reordered');
    return feedStream(isReordered ? shuffled(records, chance.below) : records);
  }

  function addToBatch(record) {
    if (batch.push(record) === 1) scheduler.spawn(poll, POLL_MS);
  }

  function carryRecord(record) {
    if (faults.strikes('stream: record lost')) return;
    if (faults.strikes('stream: record repeated')) scheduler.spawn(() => addToBatch(record), lateness());
    if (faults.strikes('stream: record delayed')) scheduler.spawn(() => addToBatch(record), lateness());
    else addToBatch(record);
  }

  async function feedJobs() {
    const messages = visible.splice(0, MESSAGES_PER_BATCH);
    if (messages.length > 1) figures['batches of several messages']++;
    const { batchItemFailures } = await rig.handlers.jobs(queueEvent(messages));
    const failed = messages.filter(({ id }) => batchItemFailures.some(({ itemIdentifier }) => itemIdentifier === id));
    for (const { receives = 1, ...message } of failed) {
      if (receives < QUEUE_ATTEMPTS) scheduler.spawn(() => show({ ...message, receives: receives + 1 }), VISIBILITY_MS);
    }
  }

  function show(message) {
    if (visible.push(message) % MESSAGES_PER_BATCH === 1) scheduler.spawn(feedJobs, POLL_MS);
  }

  /** A webhook's delivery is the one job that lives only in the queue, which on AWS loses nothing. */
  function carryMessage(message) {
    if (JSON.parse(message.body).type !== 'deliver' && faults.strikes('queue: message lost')) return;
    const deliverIn = (delay) => scheduler.spawn(() => show(message), message.dueAt - rig.now + delay);
    if (faults.strikes('queue: message repeated')) deliverIn(chance.percent(50) ? 0 : lateness());
    deliverIn(faults.strikes('queue: message delayed') ? lateness() : 0);
  }

  return {
    /** Sends on its way whatever the last call left in the stream and the queue. */
    collect() {
      for (const record of rig.records.splice(0)) carryRecord(record);
      for (const message of rig.messages.splice(0)) carryMessage(message);
    },

    async sweepWhile(isOpen) {
      while (isOpen()) {
        await scheduler.sleep(faults.isCalm ? 5 * MINUTE : MINUTE);
        scheduler.spawn(() => surviving(rig.sweep()));
      }
    },
  };
}
