import { hashOf, newSecret } from '../../platform/secrets.ts';
import { type Item, type ItemKind, keyOf, readItem } from '../../platform/store/item.ts';
import { IS_NEW, type Table } from '../../platform/store/table.ts';
import { CONNECTION, TICKET } from './items.ts';
import { CONNECTION_MS, type Opener } from './sockets.ts';

export const TICKET_MS = 60_000;

/** What a socket hears: one game as a spectator sees it, or else all the games of an account. */
export type Subscription = Opener & {
  readonly game?: string;
  /** With a game, only if that is private. The ticket is good only while the token stands. */
  readonly account?: string;
  /** Where the ticket names no session: the sign-up token's. */
  readonly tokenHash?: string;
};

const inSeconds = (milliseconds: number): number => Math.ceil(milliseconds / 1000);

const fieldsFor = (subscription: Subscription, until: number) => ({
  ...subscription,
  format: subscription.game === undefined ? 1 : 2,
  ttl: inSeconds(until),
});

const subscriptionIn = (kind: ItemKind, item: Item): Subscription =>
  readItem(kind, item, () => {
    const { game, account, tokenHash, tokenVersion, session } = item;
    return { game, account, tokenHash, tokenVersion, session } as Subscription;
  });

export async function issueTicket(table: Table, subscription: Subscription, expiresAt: number): Promise<string> {
  const ticket = newSecret();
  // A repeat of this write that lands late must not make a used ticket new.
  await table.put({ ...keyOf(TICKET, hashOf(ticket)), ...fieldsFor(subscription, expiresAt) }, IS_NEW);
  return ticket;
}

/** Gives a ticket to the first connection that shows it, and says what it was for. */
export async function redeemTicket(
  table: Table,
  ticket: string,
  connection: string,
  now: number,
): Promise<Subscription | undefined> {
  const key = keyOf(TICKET, hashOf(ticket));
  const [item] = await table.get([key]);
  if (!item || inSeconds(now) > Number(item.ttl)) return undefined;
  const subscription = subscriptionIn(TICKET, item);
  const expression = 'attribute_exists(#pk) AND (attribute_not_exists(#connection) OR #connection = :connection)';
  if (!(await table.update(key, { connection }, { expression, values: { connection } }))) return undefined;
  const { game, account } = subscription;
  await table.put({ ...keyOf(CONNECTION, connection), ...fieldsFor({ game, account }, now + CONNECTION_MS) });
  return subscription;
}

export async function subscriptionOf(table: Table, connection: string): Promise<Subscription | undefined> {
  const [item] = await table.get([keyOf(CONNECTION, connection)]);
  return item && subscriptionIn(CONNECTION, item);
}

export async function forgetConnection(table: Table, connection: string): Promise<void> {
  await table.delete(keyOf(CONNECTION, connection));
}
