// A backfill's progress is an item, which is due until the scan has reached the end of the table. So the sweep takes it
// up again wherever it stopped.
import type { FeatureItem, WorkContext } from '../feature.ts';
import { load } from '../loader.ts';
import { contain, UnreadableItem } from '../store/errors.ts';
import { type Item, isOfKind, keyOf, numberAt, readItem } from '../store/item.ts';
import { idIn, type Key } from '../store/layout.ts';
import { atRevision, IS_NEW } from '../store/table.ts';
import { wakeTimeIn, wakeUp } from '../store/wake-ups.ts';
import { wakeSoon } from './wake.ts';

const ITEMS_PER_PAGE = 200;
const ITEMS_AT_ONCE = 10;
/** How long one job works before it hands over to the next. */
const TURN_MS = 20_000;

export const BACKFILL: FeatureItem = { prefix: 'B#', format: 1, reconcile: async () => continueBackfill };

/** Starts each declared backfill that this table has never had. */
export async function startBackfills(context: WorkContext): Promise<void> {
  const { features, table, now } = context;
  const keys = features.flatMap(({ backfills = {} }) => Object.keys(backfills)).map((name) => keyOf(BACKFILL, name));
  const started = await table.get(keys);
  for (const key of keys.filter((_, index) => !started[index])) {
    await table.put({ ...key, format: 1, revision: 1, ...wakeUp(key, now()) }, IS_NEW);
    await wakeSoon(context, key, now());
  }
}

async function continueBackfill(context: WorkContext, progress: Item): Promise<void> {
  if (wakeTimeIn(progress) === null) return;
  const { features, table, now } = context;
  const name = idIn(progress.pk);
  const [backfill] = features.flatMap(({ backfills }) => backfills?.[name] ?? []);
  if (!backfill) throw new UnreadableItem('not-deployed', `This version has no backfill named ${name}`);
  const visit = await load(backfill.visit);
  const visitOne = (item: Item) => visit(context, item).catch((error) => contain(context, item, error));

  let { revision, after } = readItem(BACKFILL, progress, () => ({
    revision: numberAt(progress, 'revision'),
    after: typeof progress.after === 'string' ? (JSON.parse(progress.after) as Key) : undefined,
  }));
  for (const until = now() + TURN_MS; now() < until; revision++) {
    const { items, last } = await table.scan(ITEMS_PER_PAGE, after);
    const own = items.filter((item) => isOfKind(backfill, item));
    await Promise.all(own.map((item) => context.limit(progress.pk, ITEMS_AT_ONCE, () => visitOne(item))));
    after = last;
    const saved = { revision: revision + 1, after: JSON.stringify(last), ...(!last && wakeUp(progress, null)) };
    // Of two workers at one backfill, the slower stops here.
    if (!(await table.update(progress, saved, atRevision(revision))) || !last) return;
  }
  await wakeSoon(context, progress, now());
}
