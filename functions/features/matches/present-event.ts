import { seatsHeld, seatsWhere, updatedAt } from '../../../shared/match/match.ts';
import { describeChange } from '../../../shared/match/messages.ts';
import { isOver, type MatchState, toMoveOf, turnOf, viewerAt } from '../../../shared/match/state.ts';
import { excerpt, isoTime } from '../../../shared/text.ts';
import { deadlineOf } from './present.ts';
import type { GameEvent } from './replies.ts';

/** Keeps an event well inside a WebSocket frame. */
export const LONGEST_MESSAGE = 4000;

/** The latest change, as this account may hear it or, with none, a spectator. */
export function presentEvent(current: MatchState, account: string | undefined): GameEvent {
  const { match, status, result } = current;
  const mySeats = seatsWhere(match, ({ player }) => player === account);
  const held = seatsHeld(match, account);
  return {
    type: isOver(current) ? 'game.finished' : held.length < mySeats.length ? 'game.invited' : 'game.updated',
    timestamp: isoTime(updatedAt(match)),
    data: {
      gameId: match.id,
      kind: match.kind,
      version: match.version,
      status,
      players: match.seats.map(({ player }) => player),
      mySeats,
      turn: turnOf(current),
      toMove: toMoveOf(current),
      deadline: deadlineOf(current),
      result,
      message: excerpt(describeChange(current, viewerAt(current, held)), LONGEST_MESSAGE),
      metadata: match.metadata,
    },
  };
}
