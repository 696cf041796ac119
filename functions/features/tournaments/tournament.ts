import type { TimeControl } from '../../../shared/games/game.ts';
import type { TieBreak } from '../../../shared/tournament/tie-breaks.ts';
import type { Pairing, System } from '../../../shared/tournament/tournament.ts';
import type { Attributes } from '../../platform/store/item.ts';

export const STATUSES = ['registering', 'running', 'finished', 'cancelled'] as const;
export type Status = (typeof STATUSES)[number];

export interface Entrant {
  readonly player: string;
  /** Null once the player is deleted. */
  readonly name: string | null;
  /** As it was at the start, or at a late entry. */
  readonly rating: number;
  /** A deletion or a suspension counts as the player's own doing. */
  readonly withdrawnBy?: 'player' | 'director';
  /** The points for each round that the director left them out of. */
  readonly byes?: Readonly<Record<number, 0 | 0.5>>;
}

/** In pairing numbers. It never changes once it is written. */
export interface Round extends Pairing {
  /** In a round robin: those who had withdrawn, and so forfeit without a game. */
  readonly leavers?: readonly number[];
}

export type Task =
  /** List the tournament for this player, and see that they are still who they were. */
  | { readonly type: 'admit'; readonly player: string }
  /** Create a round's games, and announce it. */
  | { readonly type: 'open'; readonly round: number }
  /** Tell the director that the next round could not be paired. */
  | { readonly type: 'report'; readonly id: number }
  /** Abort any games that still run, and announce the end. */
  | { readonly type: 'close' };

/** All that is stored of a tournament, but for its results. Fields that are not known here are written back as read. */
export interface Tournament {
  readonly id: string;
  /** Counts its writes. 0 until the first. */
  readonly revision: number;
  readonly attributes: Attributes;
  readonly createdAt: number;
  /** A digest of the request that created it. */
  readonly origin: number;

  readonly name: string;
  /** An account: a player's, or the application's. */
  readonly director: string;
  readonly system: System;
  /** How many are planned. A round robin has none until it starts. */
  readonly rounds: number | null;
  readonly cycles: 1 | 2 | null;
  readonly advance: 'manual' | 'auto';
  readonly tieBreaks: readonly TieBreak[];

  readonly kind: string;
  readonly options: Readonly<Record<string, unknown>>;
  /** The same, unless they fix a deal that the players must not see. */
  readonly shownOptions: Readonly<Record<string, unknown>>;
  readonly clock: TimeControl | null;
  readonly rated: boolean;
  readonly visibility: 'public' | 'unlisted';
  readonly metadata: Readonly<Record<string, string>>;

  /** From the start, in the order of their pairing numbers. */
  readonly entrants: readonly Entrant[];
  readonly paired: readonly Round[];
  /** How many rounds are known to be complete. */
  readonly played: number;
  readonly cancelled: boolean;
  /** Why the next round did not follow by itself. */
  readonly stalled: string | null;
  /** Oldest first. */
  readonly tasks: readonly Task[];
}

export function statusOf({ cancelled, paired, played, rounds }: Tournament): Status {
  if (cancelled) return 'cancelled';
  if (paired.length === 0) return 'registering';
  return played === rounds ? 'finished' : 'running';
}

export const hasStarted = ({ paired }: Tournament): boolean => paired.length > 0;

export const hasEnded = (tournament: Tournament): boolean => ['finished', 'cancelled'].includes(statusOf(tournament));

export const isIn = ({ withdrawnBy }: Entrant): boolean => withdrawnBy === undefined;

export const entrantIn = ({ entrants }: Tournament, player: string): Entrant | undefined =>
  entrants.find((entrant) => entrant.player === player);

export const isInvolved = (tournament: Tournament, player: string): boolean =>
  tournament.director === player || entrantIn(tournament, player) !== undefined;

export const withEntrant = (tournament: Tournament, changed: Entrant): Tournament => ({
  ...tournament,
  entrants: tournament.entrants.map((entrant) => (entrant.player === changed.player ? changed : entrant)),
});

/** Takes back the byes of the rounds that `isDropped` picks. */
export function withoutByes(entrant: Entrant, isDropped: (round: number) => boolean): Entrant {
  const byes = Object.entries(entrant.byes ?? {});
  const kept = byes.filter(([round]) => !isDropped(Number(round)));
  return kept.length < byes.length ? { ...entrant, byes: Object.fromEntries(kept) } : entrant;
}

/** In the order of their pairing numbers, which until the start is only how they stand now. */
export function seeded(tournament: Tournament): readonly Entrant[] {
  if (hasStarted(tournament)) return tournament.entrants;
  const { compare } = new Intl.Collator('en');
  return tournament.entrants.toSorted(
    (one, other) => other.rating - one.rating || compare(one.name ?? '', other.name ?? ''),
  );
}
