import type { TimeControl } from '../games/game.ts';
import { type Entry, isEnding } from './log.ts';
import type { Rating } from './rating.ts';

export const VISIBILITIES = ['public', 'unlisted', 'private'] as const;
export type Visibility = (typeof VISIBILITIES)[number];

export const STATUSES = ['waiting', 'active', 'finished', 'aborted'] as const;
export type Status = (typeof STATUSES)[number];

export const MAX_SEATS = 16;

/**
 * A match is replayed under the rules that it was created with, so that no correction rewrites its past. Under 1, every
 * move earns an increment and keeps it, and every seat is rated. Under 2, a turn earns one, and loses it if it is taken
 * back, and only a seat that has moved is rated. Under 3, each turn of a live game also begins with an allowance.
 */
export const RULES_VERSION = 3;

/** A player's seat is an invitation until it is `joined`. With neither player nor bot, it is open. */
export interface Seat {
  readonly player: string | null;
  /** Null once the player is deleted. */
  readonly name: string | null;
  readonly bot: number | null;
  readonly joined: boolean;
}

/** Proof that a request was applied. `receipts.ts` says why a match keeps them. */
export interface Receipt {
  /** Digests of the request's idempotency key, and of what it asked for. */
  readonly key: number;
  readonly request: number;
  /** False if the key was made up for a caller who sent none. */
  readonly given: boolean;
  readonly seat: number;
  /** How long the log was afterwards. */
  readonly logLength: number;
}

/** What a match that is looking for its second player asks of them. */
export interface Seek {
  readonly ratingRange: readonly [low: number, high: number] | null;
  readonly waitSeconds: number;
}

/** A match's place in a tournament, and who may direct it. */
export interface Fixture {
  readonly id: string;
  readonly round: number;
  readonly board: number;
  readonly director: string;
}

/** All that is stored of one game played. Everything else is worked out from it: see `MatchState`. */
export interface Match {
  readonly id: string;
  readonly kind: string;
  readonly setup: unknown;
  /** The options that `setUp` was given, for a rematch to be dealt anew from. Null where they are not kept. */
  readonly options: unknown;
  readonly rulesVersion: number;
  readonly rematchOf: string | null;
  readonly clock: TimeControl | null;
  readonly rated: boolean;
  readonly visibility: Visibility;
  readonly metadata: Readonly<Record<string, string>>;
  /** False if its players may not abort it, and one who never moves loses by forfeit. */
  readonly abortable: boolean;
  readonly remindBeforeSeconds: number | null;
  readonly seek: Seek | null;
  readonly tournament: Fixture | null;
  readonly createdAt: number;
  /** A digest of the request that created it. */
  readonly origin: number;
  readonly seats: readonly Seat[];
  readonly log: readonly Entry[];
  readonly receipts: readonly Receipt[];

  readonly version: number;
  /** The version of the last move or takeback. */
  readonly movedVersion: number;
  /** In a game with `toMove`, by seat: the version at which its present turn began. */
  readonly turnVersions: readonly number[] | null;
  /** The version of the last invitation, join or ending: changes that lists, ratings and webhooks must not miss. */
  readonly milestone: number;
  /** By seat: the version at which it was last reminded of its deadline. */
  readonly remindedVersions: readonly (number | null)[] | null;

  /** By seat: the ratings that the game is rated against, then what it changed. */
  readonly frozenRatings: readonly Rating[] | null;
  readonly ratingChanges: readonly number[] | null;
  /** How many corrections, an annulment among them, `ratingChanges` allows for. */
  readonly ratedCorrections: number;
}

export const isOpen = (seat: Seat): boolean => seat.player === null && seat.bot === null;

export const seatsWhere = (match: Match, test: (seat: Seat) => boolean): number[] =>
  match.seats.flatMap((seat, index) => (test(seat) ? [index] : []));

export const seatsHeld = (match: Match, player: string | undefined): number[] =>
  seatsWhere(match, (seat) => seat.player === player && seat.joined);

export const seatsOffered = (match: Match, player: string): number[] =>
  seatsWhere(match, (seat) => seat.player === player && !seat.joined);

/** Everyone seated or invited, once each. */
export const playersOf = (match: Match): string[] => [...new Set(match.seats.flatMap(({ player }) => player ?? []))];

export const updatedAt = (match: Match): number => match.log.at(-1)?.at ?? match.createdAt;

/** How long the log was when the match ended, and then at each correction or annulment. */
export const logLengthsAtEndings = ({ log }: Match): number[] =>
  log.flatMap((entry, index) => (isEnding(entry) ? [index + 1] : []));

export const endedAt = (match: Match): number => match.log.find(isEnding)?.at ?? updatedAt(match);

/** How many of its endings have been counted in its players' ratings. */
export const endingsRated = ({ ratingChanges, ratedCorrections }: Match): number =>
  ratingChanges ? 1 + ratedCorrections : 0;

export const isInRange = (rating: number, range: Seek['ratingRange']): boolean =>
  range === null || (rating >= range[0] && rating <= range[1]);
