// A waiting game may be aborted, expire or be taken from the lobby without its pool being told. So the pool is only a
// way to find games, and how each seek stands is read from its game.
import { type Match, playersOf } from '../../../shared/match/match.ts';
import type { StoreContext } from '../../platform/feature.ts';
import { contain } from '../../platform/store/errors.ts';
import { idIn } from '../../platform/store/layout.ts';
import { type LoadedMatch, matchFrom, matchKey, upToDate } from '../matches/index.ts';
import { isHost, type PlacedSeek } from './pool.ts';
import { readReceipts } from './rows.ts';

/** A seek that must stay in its pool. */
export interface OpenSeek {
  readonly seek: PlacedSeek;
  /** Undefined until it is created, and null while it cannot be read. */
  readonly match: LoadedMatch | null | undefined;
  /** Its player is yet to be seated, or its receipt to be closed. Otherwise it is a host who waits. */
  readonly isPending: boolean;
}

export const isWaiting = ({ current }: LoadedMatch): boolean => current.status === 'waiting';

export const isSeated = (match: Match, { player }: PlacedSeek): boolean => playersOf(match).includes(player);

/** By id, those that exist. One that cannot be read is null, and holds up no other. */
export async function readMatches(
  context: StoreContext,
  ids: readonly string[],
): Promise<Map<string, LoadedMatch | null>> {
  const matches = new Map<string, LoadedMatch | null>();
  for (const item of await context.table.get([...new Set(ids)].map(matchKey))) {
    if (!item) continue;
    try {
      matches.set(idIn(item.pk), await upToDate(context, matchFrom(item)));
    } catch (error) {
      contain(context, item, error);
      matches.set(idIn(item.pk), null);
    }
  }
  return matches;
}

/** Leaves out each seek that is done with, or whose game can never seat it. Neither can be undone, so no race matters. */
export async function survey(context: StoreContext, seeks: readonly PlacedSeek[]): Promise<OpenSeek[]> {
  const games = seeks.map(({ game }) => game);
  const [matches, receipts] = await Promise.all([readMatches(context, games), readReceipts(context.table, seeks)]);
  return seeks.flatMap((seek, index): OpenSeek[] => {
    const match = matches.get(seek.game);
    if (!match) return [{ seek, match, isPending: true }];
    const receipt = receipts[index];
    const isPending = isSeated(match.current.match, seek) ? receipt !== undefined && !receipt.game : isWaiting(match);
    return isPending || (isHost(seek) && isWaiting(match)) ? [{ seek, match, isPending }] : [];
  });
}
