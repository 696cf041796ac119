// An account's webhooks are kept on the account, which the stream reads anyway.
import { type Account, updateAccount } from '../../platform/auth/accounts.ts';
import type { Job, StoreContext, WorkContext } from '../../platform/feature.ts';
import type { Table } from '../../platform/store/table.ts';
import type { Announcement, GameEvent } from '../matches/index.ts';

export interface Webhook {
  readonly id: string;
  readonly url: string;
  readonly secret: string;
  readonly createdAt: number;
  /** Null once its last attempt succeeded. */
  readonly failure: { readonly since: number; readonly error: string; readonly disabled: boolean } | null;
}

/** One event on its way to one webhook. Unlike other jobs, it lives only in the queue. */
export interface Delivery extends Job {
  readonly type: 'deliver';
  /** The `webhook-id`, the same in every attempt. */
  readonly id: string;
  readonly account: string;
  readonly webhook: string;
  readonly event: GameEvent;
  readonly failures: number;
  /** When it was first put off, and until when it is put off now. */
  readonly since?: number;
  readonly notBefore?: number;
}

type Owner = Account & { readonly webhooks?: readonly Webhook[] };

export const webhooksOf = ({ webhooks = [] }: Owner): readonly Webhook[] => webhooks;

/** Writes only if `change` makes a difference. */
export async function updateWebhooks(
  table: Table,
  owner: Account,
  change: (webhooks: readonly Webhook[], account: Account) => readonly Webhook[],
): Promise<void> {
  await updateAccount<Owner>(table, owner, (account) => {
    const webhooks = change(webhooksOf(account), account);
    return JSON.stringify(webhooks) === JSON.stringify(webhooksOf(account)) ? undefined : { ...account, webhooks };
  });
}

export const removeWebhooks = ({ table }: StoreContext, player: Account): Promise<void> =>
  updateWebhooks(table, player, () => []);

const workingWebhooks = (account: Account): Webhook[] =>
  webhooksOf(account).filter(({ failure }) => !failure?.disabled);

export const hasWebhook = (account: Account): boolean => workingWebhooks(account).length > 0;

export async function queueDeliveries(context: WorkContext, { id, audience, eventFor }: Announcement): Promise<void> {
  async function queue(account: string, webhook: string): Promise<void> {
    const event = await eventFor(account);
    await context.enqueue<Delivery>({
      type: 'deliver',
      id: `msg_${id}_${webhook}`,
      account,
      webhook,
      event,
      failures: 0,
    });
  }
  await Promise.all(
    audience.flatMap((account) => workingWebhooks(account).map((webhook) => queue(account.id, webhook.id))),
  );
}
