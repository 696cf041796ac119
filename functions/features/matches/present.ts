import type { Viewer } from '../../../shared/games/game.ts';
import { type Actor, allowedActions } from '../../../shared/match/actions.ts';
import { timeLeft } from '../../../shared/match/clock.ts';
import { allowedDirectorActions, type Caller } from '../../../shared/match/directing.ts';
import {
  endingsRated,
  logLengthsAtEndings,
  type Match,
  seatsHeld,
  seatsOffered,
  seatsWhere,
  updatedAt,
} from '../../../shared/match/match.ts';
import { shownName } from '../../../shared/match/names.ts';
import { placesOf } from '../../../shared/match/places.ts';
import {
  flagFall,
  type MatchState,
  movesOf,
  type PlayedStep,
  pausedUntil,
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

export const callerFor = (account: Account): Caller => ({ id: account.id, isAdmin: isAdmin(account) });

export function actionsFor(
  current: MatchState,
  caller: Account | undefined,
): Pick<GameReply, 'allowedActions' | 'directorActions'> {
  const actions = caller ? allowedActions(current, actorFor(current.match, caller)) : [];
  if (!caller || caller.suspended) {
    return { allowedActions: actions.filter((action) => action === 'resign'), directorActions: [] };
  }
  return { allowedActions: actions, directorActions: allowedDirectorActions(current, callerFor(caller)) };
}

const timeOrNull = (time: number | null): string | null => (time === null ? null : isoTime(time));

export const deadlineOf = (current: MatchState, seats?: readonly number[]): string | null =>
  timeOrNull(flagFall(current, seats));

/** None while a correction has yet to be rated. */
const ratingChangesOf = (match: Match): readonly number[] | null =>
  endingsRated(match) >= logLengthsAtEndings(match).length ? match.ratingChanges : null;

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
  const { id, kind, version, rated, visibility, metadata, abortable, remindBeforeSeconds, seek, tournament } = match;
  const moves = movesOf(current);
  const lastMove = moves.at(-1);
  const scores = game.scores?.(state);
  const places = placesOf(current);
  const ratingChanges = ratingChangesOf(match);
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
    abortable,
    remindBeforeSeconds,
    seek,
    tournament: tournament && { id: tournament.id, round: tournament.round, board: tournament.board },
    rematchOf: match.rematchOf,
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
      ratingChange: ratingChanges?.[index] ?? null,
    })),
    mySeats: seatsWhere(match, ({ player }) => player === caller?.id),
    turn: turnOf(current),
    toMove: toMoveOf(current),
    deadline: deadlineOf(current),
    pausedUntil: timeOrNull(pausedUntil(current)),
    moveCount: moves.length,
    lastMove: lastMove ? presentMove(current, lastMove, viewer) : null,
    offers,
    ...actionsFor(current, caller),
    result,
    abortReason,
    state: game.view(state, viewer) as Fields,
  };
}
