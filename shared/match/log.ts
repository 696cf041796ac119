import type { Result } from '../games/game.ts';

export const OFFERS = ['draw', 'takeback'] as const;
export type OfferType = (typeof OFFERS)[number];

export const ABORT_REASONS = ['aborted', 'declined', 'timeout', 'expired'] as const;
export type AbortReason = (typeof ABORT_REASONS)[number];

export type Departure = 'resignation' | 'timeout';

export interface Ending extends Result {
  /** The seats that ended the match by running out of time together. One that left alone is the entry's own seat. */
  readonly leavers?: readonly number[];
}

interface EntryOf<Type, Detail> {
  readonly type: Type;
  /** Who did it, or ran out of time; 0 where it was nobody's doing. */
  readonly seat: number;
  readonly at: number;
  readonly detail: Detail;
}

/**
 * A match's log is only ever added to. Even a takeback is an entry, whose detail counts the moves undone. The detail of
 * a move, a conclusion and a charge for overtime is the game's own.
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
  | EntryOf<'charge', unknown>
  | EntryOf<'end', Ending>
  | EntryOf<'abort', AbortReason>;

export const isEnding = (entry: Entry | undefined): boolean => entry?.type === 'end' || entry?.type === 'abort';
