// A game's spectators are an item of their own, so they add nothing to a move's write. The match only says until when it
// may have any, so that the stream reads nothing for a game that nobody watches.
import { StoreBusy } from '../../platform/store/errors.ts';
import { type Item, keyOf, numberAt, readItem } from '../../platform/store/item.ts';
import { atRevision, type Table } from '../../platform/store/table.ts';
import { annotateMatch, rereadMatch, type StoredMatch } from '../matches/index.ts';
import { SPECTATORS } from './items.ts';
import { CONNECTION_MS, isOpen, type Socket } from './sockets.ts';

const MOST_ATTEMPTS = 100;
/** A match is marked for this much longer than it need be, so that its spectators write it once an hour at most. */
const SPARE_MS = 60 * 60 * 1000;

export interface Spectator extends Socket {
  /** Whose token opened it, if the game is private. */
  readonly account?: string;
}

export const isWatchedAt = ({ attributes: { watchedUntil } }: StoredMatch, time: number): boolean =>
  typeof watchedUntil === 'number' && time < watchedUntil;

/** Marks a match as watched for as long as a socket that opens by this time can last. */
export async function markWatched(table: Table, known: StoredMatch, opensBy: number): Promise<void> {
  const watchedUntil = opensBy + CONNECTION_MS + SPARE_MS;
  for (let stored = known; !isWatchedAt(stored, opensBy + CONNECTION_MS); stored = await rereadMatch(table, stored)) {
    if (await annotateMatch(table, stored, { watchedUntil })) return;
  }
}

function spectatorsIn(item: Item | undefined, now: number): Spectator[] {
  if (!item) return [];
  return readItem(SPECTATORS, item, () => JSON.parse(String(item.data)).filter((each: Socket) => isOpen(each, now)));
}

export async function readSpectators(table: Table, game: string, now: number): Promise<Spectator[]> {
  const [item] = await table.get([keyOf(SPECTATORS, game)]);
  return spectatorsIn(item, now);
}

/** `change` gives undefined for nothing to do. */
export async function updateSpectators(
  table: Table,
  game: string,
  now: number,
  change: (spectators: Spectator[]) => Spectator[] | undefined,
): Promise<void> {
  const key = keyOf(SPECTATORS, game);
  for (let attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
    const [item] = await table.get([key]);
    const spectators = change(spectatorsIn(item, now));
    if (!spectators) return;
    const revision = item ? numberAt(item, 'revision') : 0;
    const fields = {
      revision: revision + 1,
      data: JSON.stringify(spectators),
      ttl: Math.ceil((now + CONNECTION_MS) / 1000),
    };
    if (await table.put({ ...item, ...key, format: 1, ...fields }, atRevision(revision))) return;
  }
  throw new StoreBusy('Too many spectators are coming and going at once');
}
