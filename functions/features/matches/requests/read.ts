import * as z from 'zod/mini';
import { LIMITS } from '../../../../shared/limits.ts';
import { MAX_SEATS, STATUSES } from '../../../../shared/match/match.ts';
import { about, flag, paging, queryInt } from '../../../platform/http/schemas.ts';

const kind = about(z.optional(z.string()), 'Only games of this kind');
const status = about(z.optional(z.enum(STATUSES)), 'Only games with this status');

export const pageQuery = z.strictObject(paging());

export const legalMovesQuery = z.strictObject({
  seat: about(queryInt(0, MAX_SEATS - 1), 'Whose moves. Default: the first of your seats in `toMove`, or else `turn`'),
  ...paging(),
});

export const gameQuery = z.strictObject({
  after: about(queryInt(0, LIMITS.logEntries), 'Shows the game as it stood after this many moves'),
});

export const gamesQuery = z.strictObject({
  kind,
  status,
  lobby: about(flag(), 'Only public games with an open seat. That is all that a player may list, and their default'),
  ...paging(),
});

export const playerGamesQuery = z.strictObject({
  turn: about(z.optional(z.literal('mine')), 'Only games in which the player is to move'),
  kind,
  opponent: about(z.optional(z.string()), 'Only games against this player: an id, or `me`'),
  status,
  over: about(flag(), 'True gives the finished and aborted games, last ended first. False gives the others'),
  ...paging(),
});
