// What each ending of a match does to one player's rating: the first, and then any correction or annulment.
import { endedAt, logLengthsAtEndings, type Match } from '../../../shared/match/match.ts';
import { placesOf } from '../../../shared/match/places.ts';
import { aged, type Encounter, type Rating, rate, scoreAgainst, UNRATED } from '../../../shared/match/rating.ts';
import { asOf, type MatchState } from '../../../shared/match/state.ts';
import { type Account, ratingIn } from '../../platform/auth/accounts.ts';

/** By seat. One that is not rated has none. */
type Places = readonly (number | null)[];

export type RatingChange = (player: Account) => Rating;

export const pointsBetween = (before: Rating, after: Rating): number =>
  Math.round(after.rating) - Math.round(before.rating);

export const ratingBefore = (player: Account, match: Match): Rating =>
  aged(ratingIn(player, match.kind) ?? UNRATED, endedAt(match));

/** A seat that never moved says nothing of anyone's strength, but the first rules counted it, and may have to undo that. */
export const ratedSeats = ({ match, hasMoved }: MatchState): number[] =>
  [...match.seats.keys()].filter((seat) => hasMoved[seat] || match.rulesVersion < 2);

/** The places after its nth ending, from 0. Null if that aborted it, or there is no such ending. */
export function placesAfter(current: MatchState, nth: number): Places | null {
  const logLength = logLengthsAtEndings(current.match)[nth];
  const places = logLength === undefined ? null : placesOf(asOf(current, logLength));
  const rated = ratedSeats(current);
  return places?.map((place, seat) => (rated.includes(seat) ? place : null)) ?? null;
}

const periodOf = ({ frozenRatings }: Match, places: Places | null, seat: number): Encounter[] =>
  (frozenRatings ?? []).flatMap((opponent, other) => {
    const [mine, theirs] = [places?.[seat], places?.[other]];
    return mine && theirs && other !== seat ? [{ opponent, score: scoreAgainst(mine, theirs) }] : [];
  });

const played =
  (match: Match, period: readonly Encounter[]): RatingChange =>
  (player) => {
    const before = ratingBefore(player, match);
    return { ...before, ...rate(before, period), playedAt: Math.max(endedAt(match), before.playedAt ?? 0) };
  };

const corrected =
  ({ kind }: Match, points: number): RatingChange =>
  (player) => {
    const now = ratingIn(player, kind) ?? UNRATED;
    return { ...now, rating: now.rating + points };
  };

/** If no game has been counted since, the rating is also as unsure as it was. */
const annulled =
  (match: Match, first: Rating, points: number): RatingChange =>
  (player) => {
    const now = corrected(match, -points)(player);
    const { deviation, volatility } = now.games === first.games + 1 ? first : now;
    return { ...now, deviation, volatility, games: Math.max(0, now.games - 1) };
  };

/** Undefined if the match does not count for this seat. */
export function changeBy(current: MatchState, nth: number, seat: number): RatingChange | undefined {
  const { match } = current;
  const first = match.frozenRatings?.[seat];
  const period = periodOf(match, placesAfter(current, nth), seat);
  const earlier = periodOf(match, placesAfter(current, nth - 1), seat);
  if (!first || period.length + earlier.length === 0) return undefined;
  if (earlier.length === 0) return played(match, period);
  if (period.length === 0) return annulled(match, first, match.ratingChanges?.[seat] ?? 0);
  return corrected(match, pointsBetween(rate(first, earlier), rate(first, period)));
}
