import type { Rating } from '../../../shared/match/rating.ts';
import { newSecret } from '../secrets.ts';
import { StoreBusy } from '../store/errors.ts';
import { type Attributes, type Item, keyOf, numberAt, readItem } from '../store/item.ts';
import { idIn, type Key } from '../store/layout.ts';
import { atRevision, type Table } from '../store/table.ts';
import { wakeUp } from '../store/wake-ups.ts';
import { ACCOUNT } from './items.ts';
import { listedByName } from './name-index.ts';

/** The account of whoever holds the admin key. */
export const APPLICATION = 'application';

const MOST_ATTEMPTS = 50;

/** One of a player's tokens. */
export interface Session {
  readonly id: string;
  readonly tokenHash: string;
  readonly label?: string;
  readonly createdAt?: number;
}

/**
 * A player, or the application. It is read with every request. A feature may keep optional fields of its own here, by
 * extending this type: fields and attributes that the code at hand does not know are written back as they were read.
 */
export interface Account {
  readonly id: string;
  /** Counts its writes. 0 until the first. */
  readonly revision: number;
  readonly attributes: Attributes;
  readonly name: string;
  /** Of the token from signing up or from the last renewal, unless it has been ended. */
  readonly tokenHash: string | null;
  readonly tokenIssuedAt?: number;
  /** Its further tokens, oldest first. */
  readonly sessions?: readonly Session[];
  /** Counts the replacements of its token. What was opened with an earlier token lapses. */
  readonly tokenVersion: number;
  /** Derives the ids of the games that it creates. */
  readonly secret: string;
  readonly externalId: string | null;
  readonly ratings: readonly (Rating & { readonly kind: string })[];
  /** A suspended player may sign in and out, read, resign and delete their account, and nothing else. */
  readonly suspended?: boolean;
  /** The last change to the name, suspension or ratings, until every feature has followed it. */
  readonly change?: { readonly id: string; readonly madeAt: number; readonly wakeAt: number };
  /** A deleted player is `leaving` until every feature has removed what it held of them. */
  readonly presence: 'here' | 'leaving' | 'gone';
}

/** What a field is in an item that was stored without it. */
const DEFAULTS = { tokenVersion: 0, externalId: null, ratings: [] };

/** Format 1 promises these to every version that reads it, though they are the features' own. */
const FORMAT_1 = { ratings: [], counted: {}, webhooks: [], sockets: [] };

export const accountKey = (id: string): Key => keyOf(ACCOUNT, id);

export const newAccount = (id: string, name = ''): Account => ({
  ...FORMAT_1,
  ...DEFAULTS,
  id,
  revision: 0,
  attributes: {},
  name,
  tokenHash: null,
  secret: newSecret(),
  presence: 'here',
});

export const isPresent = (account: Account | undefined): account is Account => account?.presence === 'here';

export const isAdmin = (account: Account | undefined): boolean => account?.id === APPLICATION;

export const ratingIn = ({ ratings }: Account, kind: string): Rating | undefined =>
  ratings.find((rating) => rating.kind === kind);

export const accountFrom = (item: Item): Account =>
  readItem(ACCOUNT, item, () => {
    const { data, ...attributes } = item;
    const fields = { ...FORMAT_1, ...DEFAULTS, ...JSON.parse(String(data)) };
    const shapes = Object.entries({ ...FORMAT_1, name: '', secret: '', presence: '' });
    const [wrong] = shapes.find(([name, usual]) => fields[name]?.constructor !== usual.constructor) ?? [];
    if (wrong) throw new Error(`${wrong} is missing, or of the wrong type`);
    return { ...fields, id: idIn(item.pk), revision: numberAt(item, 'revision'), attributes };
  });

export async function readAccounts(table: Table, ids: readonly string[]): Promise<(Account | undefined)[]> {
  return (await table.get(ids.map(accountKey))).map((item) => item && accountFrom(item));
}

/** Writes the next revision, unless somebody else has. A leaving player is always due, so the sweep finds them. */
async function writeAccount(table: Table, account: Account): Promise<boolean> {
  const { id, revision, attributes, ...data } = account;
  const key = accountKey(id);
  const wake = wakeUp(key, account.presence === 'leaving' ? 0 : (account.change?.wakeAt ?? null));
  const item = { ...attributes, ...key, ...wake, ...listedByName(account.name) };
  return table.put({ ...item, format: 1, revision: revision + 1, data: JSON.stringify(data) }, atRevision(revision));
}

/**
 * Changes an account, reading it again after each lost race. `change` gives undefined for nothing to do. It may meet
 * its own work, when the reply to a write went missing. The fields that `Extended` adds must all be optional.
 */
export async function updateAccount<Extended extends Account = Account>(
  table: Table,
  known: NoInfer<Extended>,
  change: (account: Extended) => Extended | undefined | Promise<Extended | undefined>,
): Promise<Extended> {
  let account = known;
  for (let attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
    const changed = await change(account);
    if (!changed) return account;
    if (await writeAccount(table, changed)) return { ...changed, revision: changed.revision + 1 };
    const [latest = account] = await readAccounts(table, [account.id]);
    account = latest as Extended;
  }
  throw new StoreBusy('Too many changes to this player at once');
}
