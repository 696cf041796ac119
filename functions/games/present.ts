import type { Viewer } from '../../shared/games/game.ts';
import { allowedActions } from '../../shared/match/actions.ts';
import { seatsHeld, seatsOffered, seatsWhere, updatedAt } from '../../shared/match/match.ts';
import { flagFall, type MatchState, movesOf, type PlayedStep, turnOf, viewerAt } from '../../shared/match/state.ts';
import { isoTime } from '../../shared/text.ts';
import type { Shape } from '../api/replies.ts';
import type { Account } from '../store/accounts.ts';

type Fields = Record<string, unknown>;

export const viewerFor = (standing: MatchState, caller: Account | undefined): Viewer =>
  viewerAt(standing, seatsHeld(standing.match, caller?.id));

export const presentMove = ({ game }: MatchState, step: PlayedStep, viewer: Viewer): Shape<'PlayedMove'> => ({
  seat: step.seat,
  ...game.describe(step, viewer),
  playedAt: isoTime(step.at),
});

export function presentGame(
  standing: MatchState,
  caller: Account | undefined,
  viewer = viewerFor(standing, caller),
): Shape<'Game'> {
  const { game, match, state, status, clock, offers, result, abortReason } = standing;
  const { id, kind, rated, visibility, metadata, version } = match;
  const moves = movesOf(standing);
  const deadline = flagFall(standing);
  return {
    id,
    kind,
    status,
    version,
    options: game.showOptions?.(match.setup, viewer) ?? ((match.setup ?? {}) as Fields),
    clock: match.clock,
    rated,
    visibility,
    metadata,
    createdAt: isoTime(match.createdAt),
    updatedAt: isoTime(updatedAt(match)),
    seats: match.seats.map((seat, index) => ({
      ...seat,
      dropped: standing.dropped.includes(index),
      remainingMs: clock?.remaining[index] ?? null,
      ratingChange: match.ratingChanges?.[index] ?? null,
    })),
    mySeats: seatsWhere(match, ({ player }) => player === caller?.id),
    turn: turnOf(standing),
    deadline: deadline === null ? null : isoTime(deadline),
    moveCount: moves.length,
    lastMove: moves.length === 0 ? null : presentMove(standing, moves.at(-1)!, viewer),
    offers,
    allowedActions: caller
      ? allowedActions(standing, {
          seats: seatsHeld(match, caller.id),
          invitedTo: seatsOffered(match, caller.id),
          isAdmin: caller.id === 'application',
        })
      : [],
    result,
    abortReason,
    state: game.view(state, viewer) as Fields,
  };
}

export function recordOf({ game, match, steps, result }: MatchState, viewer: Viewer): string | undefined {
  const start = game.start(match.setup, match.seats.length);
  const names = match.seats.map(({ name }) => name);
  return game.record?.write({ start, steps, names, result, createdAt: new Date(match.createdAt) }, viewer);
}

export const presentPlayer = ({ id, name, ratings }: Account): Shape<'Player'> => ({
  id,
  name,
  ratings: Object.fromEntries(
    ratings.map(({ kind, rating, deviation, games }) => [
      kind,
      { rating: Math.round(rating), deviation: Math.round(deviation), games },
    ]),
  ),
});
