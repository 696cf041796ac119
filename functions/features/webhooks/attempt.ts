import { outlasts } from '../../platform/deadline.ts';
import type { WorkContext } from '../../platform/feature.ts';
import { post } from './post.ts';
import { hold, hostAt, receiverAt, release } from './receivers.ts';
import type { Delivery, Webhook } from './webhooks.ts';

export const TIMEOUT_MS = 15_000;
/** A receiver that takes longer than this keeps only one worker waiting. */
const SLOW_MS = 2000;

export type Outcome =
  | { readonly type: 'answered'; readonly status: number; readonly retryAfter: string | undefined }
  | { readonly type: 'unreachable'; readonly error: string }
  | { readonly type: 'timed-out' }
  /** Another worker is waiting for the same host, so this one hung up. */
  | { readonly type: 'gave-way' };

export async function attempt(context: WorkContext, webhook: Webhook, delivery: Delivery): Promise<Outcome> {
  const connection = new AbortController();
  const outcome = post(context, webhook, delivery, connection.signal).then(
    ({ statusCode: status = 0, headers }): Outcome => ({
      type: 'answered',
      status,
      retryAfter: headers['retry-after'],
    }),
    ({ message, code }: NodeJS.ErrnoException): Outcome => ({ type: 'unreachable', error: message || String(code) }),
  );
  try {
    if (!(await outlasts(outcome, SLOW_MS))) return await outcome;
    const held = [hostAt(webhook.url), receiverAt(webhook.url)];
    for (const key of held) if (!(await hold(context, key, context.now() + TIMEOUT_MS))) return { type: 'gave-way' };
    if (await outlasts(outcome, TIMEOUT_MS - SLOW_MS)) return { type: 'timed-out' };
    await Promise.all(held.map((key) => release(context, key)));
    return await outcome;
  } finally {
    connection.abort();
  }
}
