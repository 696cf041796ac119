import type { Result } from '../games/game.ts';

export const OFFERS = ['draw', 'takeback'] as const;
export type OfferType = (typeof OFFERS)[number];

export const ABORT_REASONS = ['aborted', 'declined', 'timeout', 'expired'] as const;
export type AbortReason = (typeof ABORT_REASONS)[number];

export type Departure = 'resignation' | 'timeout';

interface EntryOf<Type, Detail> {
  readonly type: Type;
  /** Who did it, or ran out of time; 0 where it was nobody's doing. */
  readonly seat: number;
  readonly at: number;
  readonly detail: Detail;
}

/**
 * A match's log is only ever added to. Even a takeback is an entry, whose detail counts the moves undone. The detail of
 * a move, and of a conclusion, is the game's own.
 */
export type Entry =
  | EntryOf<'move', unknown>
  | EntryOf<'join', null>
  | EntryOf<'start', null>
  | EntryOf<'offer', OfferType>
  | EntryOf<'decline', OfferType>
  | EntryOf<'takeback', number>
  | EntryOf<'drop', { readonly reason: Departure; readonly move: unknown }>
  | EntryOf<'conclusion', unknown>
  | EntryOf<'end', Result>
  | EntryOf<'abort', AbortReason>;

export const isEnding = (entry: Entry | undefined): boolean => entry?.type === 'end' || entry?.type === 'abort';
