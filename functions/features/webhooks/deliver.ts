import { type Account, accountFrom, accountKey, isPresent } from '../../platform/auth/accounts.ts';
import type { WorkContext } from '../../platform/feature.ts';
import { contain } from '../../platform/store/errors.ts';
import { RETRY_DELAY_MS } from '../../platform/store/wake-ups.ts';
import { attempt, type Outcome, TIMEOUT_MS } from './attempt.ts';
import { addressAt, closedUntil, receiverAt, rest } from './receivers.ts';
import { type Delivery, updateWebhooks, type Webhook, webhooksOf } from './webhooks.ts';

const [MINUTE, HOUR, DAY] = [60_000, 3_600_000, 86_400_000];

/** The pause after each failure, and after any further one. */
const PAUSES_MS = [2000, 5000, 15_000, MINUTE, 5 * MINUTE, 15 * MINUTE, 30 * MINUTE, HOUR, 2 * HOUR];
const LONGEST_PAUSE_MS = 4 * HOUR;
/** An event is given up, and a webhook switched off, by a failure that comes this long after its first. */
const RETRY_FOR_MS = DAY;
/** A delivery that never even gets its turn is dropped in the end. */
const LONGEST_WAIT_MS = 3 * DAY;
/** In one worker. A batch of ten slow deliveries then still ends within the function's timeout. */
const AT_ONCE_PER_RECEIVER = 4;
const GONE = 410;

/** Waits a quarter longer at most, by chance, so that deliveries which failed together do not come back together. */
async function putOff(context: WorkContext, delivery: Delivery, milliseconds: number): Promise<void> {
  const { now, random } = context;
  const { since = now() } = delivery;
  if (now() - since > LONGEST_WAIT_MS) return;
  const pause = milliseconds + random(Math.ceil(milliseconds / 4) + 1);
  await context.enqueue<Delivery>({ ...delivery, since, notBefore: now() + pause }, pause);
}

/** `Retry-After` is in seconds, or a date. */
function pauseAskedFor(outcome: Outcome, now: number): number {
  if (outcome.type !== 'answered' || outcome.retryAfter === undefined) return 0;
  const { retryAfter } = outcome;
  const pause = /^\d+$/.test(retryAfter) ? Number(retryAfter) * 1000 : Date.parse(retryAfter) - now;
  return pause > 0 ? Math.min(pause, DAY) : 0;
}

function errorIn(outcome: Outcome): string {
  if (outcome.type === 'answered') return `answered ${outcome.status}`;
  return outcome.type === 'unreachable' ? outcome.error.slice(0, 120) : `no answer in ${TIMEOUT_MS / 1000} seconds`;
}

const noteFailure = (
  { table }: WorkContext,
  owner: Account,
  { id }: Webhook,
  change: (was: Webhook['failure']) => Webhook['failure'],
): Promise<void> =>
  updateWebhooks(table, owner, (all) =>
    all.map((hook) => (hook.id === id ? { ...hook, failure: change(hook.failure) } : hook)),
  );

async function fail(context: WorkContext, owner: Account, webhook: Webhook, delivery: Delivery, outcome: Outcome) {
  const now = context.now();
  const isGone = outcome.type === 'answered' && outcome.status === GONE;
  const isHopeless = (since = now) => isGone || now - since >= RETRY_FOR_MS;
  // A receiver that hangs is left alone for a tenth of the time that it has been failing, so it takes ever less of ours.
  const afterHanging = Math.min(15 * MINUTE, Math.max(TIMEOUT_MS, (now - (webhook.failure?.since ?? now)) / 10));
  const restMs = outcome.type === 'timed-out' ? afterHanging : pauseAskedFor(outcome, now);
  if (restMs > 0)
    await rest(context, (outcome.type === 'timed-out' ? receiverAt : addressAt)(webhook.url), now + restMs);
  if (!isHopeless(delivery.since)) {
    const pause = Math.max(restMs, PAUSES_MS[delivery.failures] ?? LONGEST_PAUSE_MS);
    await putOff(context, { ...delivery, failures: delivery.failures + 1 }, pause);
  }
  await noteFailure(context, owner, webhook, (was) => ({
    ...was,
    since: was?.since ?? now,
    error: errorIn(outcome),
    disabled: isHopeless(was?.since) || Boolean(was?.disabled),
  }));
}

async function deliverTo(context: WorkContext, owner: Account, webhook: Webhook, delivery: Delivery): Promise<void> {
  const closedFor = (await closedUntil(context, webhook.url)) - context.now();
  if (closedFor > 0) return putOff(context, delivery, closedFor);
  const outcome = await attempt(context, webhook, delivery);
  if (outcome.type === 'gave-way') return putOff(context, delivery, TIMEOUT_MS);
  const isTaken = outcome.type === 'answered' && outcome.status >= 200 && outcome.status < 300;
  return isTaken ? noteFailure(context, owner, webhook, () => null) : fail(context, owner, webhook, delivery, outcome);
}

export async function deliver(context: WorkContext, delivery: Delivery): Promise<void> {
  const early = (delivery.notBefore ?? 0) - context.now();
  if (early > 0) return context.enqueue(delivery, early);
  const key = accountKey(delivery.account);
  try {
    const [item] = await context.table.get([key]);
    const owner = item && accountFrom(item);
    const webhook = owner && webhooksOf(owner).find(({ id }) => id === delivery.webhook);
    if (!isPresent(owner) || !webhook || webhook.failure?.disabled) return;
    const { pk } = receiverAt(webhook.url);
    await context.limit(pk, AT_ONCE_PER_RECEIVER, () => deliverTo(context, owner, webhook, delivery));
  } catch (error) {
    contain(context, key, error);
    await putOff(context, delivery, RETRY_DELAY_MS);
  }
}
