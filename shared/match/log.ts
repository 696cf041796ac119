import type { Result } from '../games/game.ts';

export const OFFERS = ['draw', 'takeback'] as const;
export type OfferType = (typeof OFFERS)[number];

export const ABORT_REASONS = ['aborted', 'declined', 'timeout', 'expired', 'annulled'] as const;
export type AbortReason = (typeof ABORT_REASONS)[number];

const DEPARTURES = ['resignation', 'timeout', 'forfeit'] as const;
export type Departure = (typeof DEPARTURES)[number];

export const isDeparture = (reason: string): reason is Departure => DEPARTURES.some((each) => each === reason);

export interface Ending extends Result {
  /** The seats that ended the match by running out of time together. One that left alone is the entry's own seat. */
  readonly leavers?: readonly number[];
}

interface EntryOf<Type, Detail> {
  readonly type: Type;
  /** Who did it, ran out of time, or had time added by a director. Otherwise 0. */
  readonly seat: number;
  readonly at: number;
  readonly detail: Detail;
}

/**
 * A match's log is only ever added to. Even a takeback is an entry, whose detail counts the moves undone. The detail of
 * a move, a conclusion and a charge for overtime is the game's own. That of added time, a gift of time and a pause is in
 * seconds, and that of a correction is the winners. Only a correction or an annulment follows the first ending.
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
  | EntryOf<'time', number>
  | EntryOf<'gift', number>
  | EntryOf<'pause', number>
  | EntryOf<'resume', null>
  | EntryOf<'end', Ending>
  | EntryOf<'correction', readonly number[]>
  | EntryOf<'abort', AbortReason>;

export const isEnding = (entry: Entry | undefined): boolean =>
  entry?.type === 'end' || entry?.type === 'abort' || entry?.type === 'correction';
