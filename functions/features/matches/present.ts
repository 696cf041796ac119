import type { Viewer } from '../../../shared/games/game.ts';
import { type Action, type Actor, allowedActions } from '../../../shared/match/actions.ts';
import { timeLeft } from '../../../shared/match/clock.ts';
import { type Match, seatsHeld, seatsOffered, seatsWhere, updatedAt } from '../../../shared/match/match.ts';
import { shownName } from '../../../shared/match/names.ts';
import { placesOf } from '../../../shared/match/places.ts';
import {
  flagFall,
  type MatchState,
  movesOf,
  type PlayedStep,
  toMoveOf,
  turnOf,
  viewerAt,
} from '../../../shared/match/state.ts';
import { isoTime } from '../../../shared/text.ts';
import { type Account, isAdmin } from '../../platform/auth/accounts.ts';
import type { GameReply, PlayedMove } from './replies.ts';

type Fields = Record<string, unknown>;

export const viewerFor = (current: MatchState, caller: Account | undefined): Viewer =>
  viewerAt(current, seatsHeld(current.match, caller?.id));

export const actorFor = (match: Match, caller: Account): Actor => ({
  seats: seatsHeld(match, caller.id),
  invitedTo: seatsOffered(match, caller.id),
  isAdmin: isAdmin(caller),
});

export const actionsFor = (current: MatchState, caller: Account | undefined): Action[] =>
  caller ? allowedActions(current, actorFor(current.match, caller)) : [];

export function deadlineOf(current: MatchState, seats?: readonly number[]): string | null {
  const deadline = flagFall(current, seats);
  return deadline === null ? null : isoTime(deadline);
}

export const presentMove = ({ game }: MatchState, step: PlayedStep, viewer: Viewer): PlayedMove => ({
  seat: step.seat,
  ...game.describe(step, viewer),
  playedAt: isoTime(step.at),
});

export function presentGame(
  current: MatchState,
  caller: Account | undefined,
  viewer = viewerFor(current, caller),
): GameReply {
  const { game, match, state, status, clock, offers, result, abortReason } = current;
  const { id, kind, rated, visibility, metadata, version, rematchOf } = match;
  const moves = movesOf(current);
  const lastMove = moves.at(-1);
  const scores = game.scores?.(state);
  const places = placesOf(current);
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
    rematchOf,
    createdAt: isoTime(match.createdAt),
    updatedAt: isoTime(updatedAt(match)),
    seats: match.seats.map((seat, index) => ({
      player: seat.player,
      name: shownName(seat),
      bot: seat.bot,
      joined: seat.joined,
      dropped: current.dropped.includes(index),
      remainingMs: clock && timeLeft(clock, index),
      deadline: deadlineOf(current, [index]),
      score: scores?.[index] ?? null,
      place: places?.[index] ?? null,
      ratingChange: match.ratingChanges?.[index] ?? null,
    })),
    mySeats: seatsWhere(match, ({ player }) => player === caller?.id),
    turn: turnOf(current),
    toMove: toMoveOf(current),
    deadline: deadlineOf(current),
    moveCount: moves.length,
    lastMove: lastMove ? presentMove(current, lastMove, viewer) : null,
    offers,
    allowedActions: actionsFor(current, caller),
    result,
    abortReason,
    state: game.view(state, viewer) as Fields,
  };
}
