import { LIMITS } from '../../shared/limits.ts';
import { dueChange, endAtLimit } from '../../shared/match/endings.ts';
import { type Match, updatedAt } from '../../shared/match/match.ts';
import { hasLanded } from '../../shared/match/receipts.ts';
import type { Moment } from '../../shared/match/referee.ts';
import { isOver, type MatchState, replay } from '../../shared/match/state.ts';
import { wakeAfterChange } from '../../shared/match/wake.ts';
import { busy, Problem } from '../http/problem.ts';
import type { Runtime } from '../runtime.ts';
import { packMatch } from './match-format.ts';
import { type FiledMatch, isOwed, rereadMatch, writeMatch } from './matches.ts';
import { Table } from './table.ts';

/** Each lost race is somebody else's success, so this many in a row is far beyond real play. */
const MOST_ATTEMPTS = 100;

export interface Store extends Runtime {
  readonly table: Table;
}

export const withStore = (runtime: Runtime): Store => ({ ...runtime, table: new Table(runtime) });

/** A match as it is stored, and how it stands. */
export interface Current {
  readonly filed: FiledMatch;
  readonly standing: MatchState;
}

export const isDeployed = ({ games }: Runtime, match: Match): boolean => games.some(({ kind }) => kind === match.kind);

export function open({ games }: Runtime, match: Match): MatchState {
  const game = games.find(({ kind }) => kind === match.kind);
  if (!game) throw new Problem('not-found', `This is a game of ${match.kind}, which is no longer deployed here`);
  return replay(game, match);
}

/** The one conditional write of a change. It also arranges for whatever the change leaves owing to be found. */
export async function save(store: Store, filed: FiledMatch, match: Match): Promise<Current | undefined> {
  const standing = open(store, match);
  const data = packMatch(match);
  if ((data.length > LIMITS.matchBytes || match.log.length >= LIMITS.logEntries) && !isOver(standing)) {
    return save(store, filed, endAtLimit(standing, { ...store, now: updatedAt(match), dryRun: false }));
  }
  const now = store.now();
  const wakeAt = isOwed({ ...filed, match })
    ? Math.min(now, filed.wakeAt ?? now)
    : wakeAfterChange(standing, filed.wakeAt, now);
  const written = await writeMatch(store.table, { ...filed, match, wakeAt }, data);
  return written && { filed: written, standing };
}

/**
 * Applies a change exactly once. Time's own changes are written first, so nobody is told anything that a passed
 * deadline would overturn. The loser of a race reads again, and `decide` judges it against the new state.
 */
export async function change(
  store: Store,
  known: FiledMatch,
  decide: (standing: MatchState, moment: Moment) => Match | undefined,
): Promise<Current> {
  const { random, lexicons, table } = store;
  let filed = known;
  for (let attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
    const standing = open(store, filed.match);
    const now = Math.max(store.now(), updatedAt(filed.match));
    const expired = dueChange(standing, { random, lexicons, now, dryRun: false });
    const next = expired ?? decide(standing, { random, lexicons, now, dryRun: false });
    if (!next) return { filed, standing };

    const saved = await save(store, filed, next);
    if (saved && !expired) return saved;
    filed = saved?.filed ?? (await rereadMatch(table, filed));
    const hasReceipt = next.receipts !== standing.match.receipts;
    if (hasReceipt && hasLanded(next, filed.match)) return upToDate(store, filed);
  }
  throw busy('Too many changes to this game at once');
}

/** The match, once every deadline that has passed is written into it. */
export const upToDate = (store: Store, filed: FiledMatch): Promise<Current> => change(store, filed, () => undefined);
