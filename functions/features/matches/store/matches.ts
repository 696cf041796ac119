import { isEnding } from '../../../../shared/match/log.ts';
import { isOpen, type Match } from '../../../../shared/match/match.ts';
import type { MatchState } from '../../../../shared/match/state.ts';
import { type Attributes, type Item, keyOf, numberAt, readItem } from '../../../platform/store/item.ts';
import { type IndexRange, idIn, indexed, type Key, sortable, TABLE } from '../../../platform/store/layout.ts';
import { atRevision, type Table } from '../../../platform/store/table.ts';
import { wakeTimeIn, wakeUp } from '../../../platform/store/wake-ups.ts';
import { packMatch, unpackMatch } from './format.ts';
import { MATCH } from './items.ts';

export const LOBBY: IndexRange = { index: 'ix1', partition: 'lobby', descending: true };
export const ALL_GAMES: IndexRange = { index: 'ix3', partition: 'games', descending: true };

/** A match with the store's own notes on it. */
export interface StoredMatch {
  readonly match: Match;
  /** Counts the writes of the match, seen by players or not. 0 until the first. */
  readonly revision: number;
  /** The version at which a milestone's work was last done. A move that races `settle` can undo it, and it is done again. */
  readonly settled: number;
  readonly wakeAt: number | null;
  /** The item as it was read. Other features' attributes, and a later version's, are written back with it. */
  readonly attributes: Attributes;
}

/** A match as it is stored, and how it stands. */
export interface LoadedMatch {
  readonly stored: StoredMatch;
  readonly current: MatchState;
}

export const matchKey = (id: string): Key => keyOf(MATCH, id);

/** Whether the last milestone has yet to be followed up. */
export const isPending = ({ match, settled }: StoredMatch): boolean => match.milestone > settled;

/** Whether whoever wrote this version undertook to push it. With `woken`, they also undertook to wake its bot. */
export const isPushed = ({ pushed, version }: Attributes): boolean => pushed !== undefined && pushed === version;

export const hasEnded = ({ log }: Match): boolean => isEnding(log.at(-1));

export const isInLobby = (match: Match): boolean =>
  match.visibility === 'public' && match.seats.some(isOpen) && !hasEnded(match);

export const matchFrom = (item: Item): StoredMatch =>
  readItem(MATCH, item, () => ({
    match: unpackMatch(idIn(item.pk), item.data as Uint8Array),
    revision: numberAt(item, 'revision'),
    settled: numberAt(item, 'settled'),
    wakeAt: wakeTimeIn(item),
    attributes: item,
  }));

export async function readMatch(table: Table, id: string): Promise<StoredMatch | undefined> {
  const [item] = await table.get([matchKey(id)]);
  return item && matchFrom(item);
}

/** Matches are never deleted, so one that has been read once can be read again. */
export async function rereadMatch(table: Table, { match }: Pick<StoredMatch, 'match'>): Promise<StoredMatch> {
  const stored = await readMatch(table, match.id);
  if (!stored) throw new Error(`Match ${match.id} is no longer in the table`);
  return stored;
}

const UNMARKED: Attributes = { pushed: undefined, woken: undefined, [TABLE.unstreamed]: undefined };

/** Writes the next revision, unless somebody else has. Only `save`, which knows the game, changes its format. */
export async function writeMatch(
  table: Table,
  stored: StoredMatch,
  data = packMatch(stored.match),
): Promise<StoredMatch | undefined> {
  const { match, revision, settled, wakeAt, attributes } = stored;
  const key = matchKey(match.id);
  const item = {
    ...attributes,
    ...(attributes.pushed !== match.version && UNMARKED),
    ...key,
    format: Number(attributes.format ?? 1),
    revision: revision + 1,
    version: match.version,
    settled,
    data,
    ...wakeUp(key, wakeAt),
    ...indexed(ALL_GAMES, sortable(match.createdAt)),
    ...indexed(LOBBY, isInLobby(match) ? sortable(match.createdAt) : undefined),
  };
  return (await table.put(item, atRevision(revision)))
    ? { ...stored, revision: revision + 1, attributes: item }
    : undefined;
}

/**
 * Notes that all is done for this revision, and when to wake it next. The revision stays, so this never costs a move its
 * race. If a change got in first, the wake-up is left to it. The work is noted even so, or a game that never pauses would
 * have it pending for ever.
 */
export async function settle(table: Table, stored: StoredMatch, wakeAt: number | null): Promise<void> {
  const key = matchKey(stored.match.id);
  const settled = isPending(stored) ? stored.match.version : stored.settled;
  if (await table.update(key, { settled, ...wakeUp(key, wakeAt), [TABLE.unstreamed]: 1 }, atRevision(stored.revision)))
    return;
  const isBehind = { expression: '#settled < :settled', values: { settled } };
  if (isPending(stored)) await table.update(key, { settled }, isBehind);
}

/** Hands a version that its writer could not push to the stream, unless there is a newer one. */
export async function markUnpushed(table: Table, { match: { id, version } }: StoredMatch): Promise<void> {
  await table.update(
    matchKey(id),
    { ...UNMARKED, pushed: 0 },
    { expression: '#version = :version', values: { version } },
  );
}

/** Puts off work that cannot be done for now, unless the match has changed since it was read. */
export async function postponeMatch(
  table: Table,
  stored: StoredMatch,
  until: number,
  note?: Attributes,
): Promise<void> {
  const key = matchKey(stored.match.id);
  await table.update(key, { ...note, ...wakeUp(key, until) }, atRevision(stored.revision));
}

/** Sets another feature's attributes, unless the match has changed. A move that read it before then reads it again. */
export const annotateMatch = (
  table: Table,
  { match, revision }: StoredMatch,
  attributes: Attributes,
): Promise<boolean> =>
  table.update(matchKey(match.id), { ...attributes, revision: revision + 1 }, atRevision(revision));
