import type { Game } from '../../../../shared/games/game.ts';
import { LIMITS } from '../../../../shared/limits.ts';
import { dueChange, endAtLimit } from '../../../../shared/match/endings.ts';
import { blaming, GameFault } from '../../../../shared/match/fault.ts';
import { type Match, updatedAt } from '../../../../shared/match/match.ts';
import { hasLanded } from '../../../../shared/match/receipts.ts';
import type { Moment } from '../../../../shared/match/referee.ts';
import { checkShowable } from '../../../../shared/match/soundness.ts';
import { isOver, type MatchState, replay } from '../../../../shared/match/state.ts';
import { wakeAfterChange } from '../../../../shared/match/wake.ts';
import type { StoreContext } from '../../../platform/feature.ts';
import { load } from '../../../platform/loader.ts';
import type { Runtime } from '../../../platform/runtime.ts';
import { StoreBusy, UnreadableItem } from '../../../platform/store/errors.ts';
import type { Attributes } from '../../../platform/store/item.ts';
import { rememberAudience } from './audience.ts';
import { formatOf, packMatch, unpackMatch } from './format.ts';
import { isPending, type LoadedMatch, rereadMatch, type StoredMatch, writeMatch } from './matches.ts';

/** Each lost race is somebody else's success, so this many in a row is far beyond real play. */
const MOST_ATTEMPTS = 100;
/** An item holds 400 KB, of which ratings and the other attributes need a little. */
const LARGEST_BYTES = 400_000;
/** A milestone is left to the stream for this long before a job may follow it up, so that both do not announce it. */
const STREAM_GRACE_MS = 5000;

export async function openMatch({ games }: Runtime, match: Match): Promise<MatchState> {
  const game = games.get(match.kind);
  if (game) return replay(await load(game), match);
  throw new UnreadableItem('not-deployed', `This is a game of ${match.kind}, which is no longer deployed here`);
}

/** Time in a match never runs backwards, though one function's clock may be behind another's. */
export function momentIn({ random, lexicons, now }: Runtime, match: Match): Moment {
  return { random, lexicons, now: Math.max(now(), updatedAt(match)), dryRun: false };
}

/** The bytes to store, and the match as they will read back. Nothing is stored that could not be read and shown. */
function prepare(runtime: Runtime, game: Game, match: Match): { data: Uint8Array; current: MatchState } {
  const part = 'making a setup or move that can be stored and applied';
  const data = blaming(game, part, () => packMatch(match));
  const current = blaming(game, part, () => replay(game, unpackMatch(match.id, data)));
  const isFull = data.length > LIMITS.matchBytes || match.log.length >= LIMITS.logEntries;
  if (isFull && !isOver(current)) return prepare(runtime, game, endAtLimit(current, momentIn(runtime, match)));
  if (data.length > LARGEST_BYTES) throw new GameFault(`The game ${game.kind} made a setup or move too large to store`);
  checkShowable(current);
  return { data, current };
}

/** Gives the match as changed, or undefined to leave it. */
export type Decide = (current: MatchState, moment: Moment) => Match | undefined;

/** Gives the attributes to write with a change, from the match as it will be and as it was. */
export type Marks = (after: LoadedMatch, before: StoredMatch) => Attributes;

/** The one conditional write of a change. Its wake-up goes with it, so whatever it leaves pending will be found. */
export async function save(
  context: StoreContext,
  game: Game,
  before: StoredMatch,
  match: Match,
  marks?: Marks,
): Promise<LoadedMatch | undefined> {
  const { data, current } = prepare(context, game, match);
  const now = context.now();
  const attributes = { ...before.attributes, format: formatOf(game, current.match) };
  const changed = { ...before, match: current.match, attributes };
  const pendingWake = isPending(before) ? before.wakeAt : null;
  const wakeAt = isPending(changed)
    ? Math.min(now + STREAM_GRACE_MS, pendingWake ?? Number.POSITIVE_INFINITY)
    : wakeAfterChange(current, before.wakeAt, now);
  const marked = { ...attributes, ...marks?.({ stored: { ...changed, wakeAt }, current }, before) };
  const stored = await writeMatch(context.table, { ...changed, wakeAt, attributes: marked }, data);
  if (stored) rememberAudience(context.table, stored.match);
  return stored && { stored, current };
}

/**
 * Applies a change exactly once. Changes that are due anyway are written first, so nobody is told anything that a passed
 * deadline would overturn. The loser of a race reads again, and `decide` judges it against the new state. Only
 * its change gets the marks, since it may yet refuse after one that was due.
 */
export async function change(
  context: StoreContext,
  known: StoredMatch,
  decide: Decide,
  marks?: Marks,
): Promise<LoadedMatch> {
  let loaded = { stored: known, current: await openMatch(context, known.match) };
  for (let attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
    const { stored, current } = loaded;
    const moment = momentIn(context, current.match);
    const due = dueChange(current, moment);
    const next = due ?? decide(current, moment);
    if (!next) return loaded;

    const saved = await save(context, current.game, stored, next, due ? undefined : marks);
    if (saved && !due) return saved;
    const latest = saved?.stored ?? (await rereadMatch(context.table, stored));
    // A write can fail its condition by meeting itself, when the AWS SDK repeats one whose reply went missing.
    if (next.receipts !== current.match.receipts && hasLanded(next, latest.match)) return upToDate(context, latest);
    loaded = saved ?? { stored: latest, current: replay(current.game, latest.match) };
  }
  throw new StoreBusy('Too many changes to this game at once');
}

/** The match, once every deadline that has passed is written into it. */
export const upToDate = (context: StoreContext, stored: StoredMatch): Promise<LoadedMatch> =>
  change(context, stored, () => undefined);
