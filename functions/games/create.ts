import type { output } from 'zod/v4/core';
import type { Game } from '../../shared/games/game.ts';
import { setUpMatch } from '../../shared/match/create.ts';
import type { Seat } from '../../shared/match/match.ts';
import { excerpt } from '../../shared/text.ts';
import { type newGame, nothing } from '../api/requests.ts';
import { orProblem, Problem } from '../http/problem.ts';
import type { Responder } from '../http/serve.ts';
import { validate } from '../http/validate.ts';
import { derivedId, isId } from '../secrets.ts';
import { type Account, accountFrom, isPresent } from '../store/accounts.ts';
import { save, upToDate } from '../store/changes.ts';
import { accountKey } from '../store/layout.ts';
import { type FiledMatch, readMatches } from '../store/matches.ts';
import { type Context, identify, isAdmin } from './caller.ts';
import { digestOfBody, keyOf, keyReused } from './idempotency.ts';
import { presentGame } from './present.ts';
import { checkRoom } from './quotas.ts';

type Wanted = output<typeof newGame>['seats'];

export function gameOfKind({ games }: Context, kind: string): Game {
  const game = games.find((each) => each.kind === kind);
  if (game) return game;
  const kinds = games.map((each) => each.kind).join(', ');
  throw new Problem('invalid-request', `kind: there is no game "${excerpt(kind)}". There are ${kinds}`);
}

/** A player takes their own seats and invites the others. The application seats them all. */
function arrangeSeats(wanted: Wanted, caller: Account, known: readonly Account[]): Seat[] {
  const seats = wanted.map((seat, index): Seat => {
    if ('open' in seat) return { player: null, name: null, bot: null, joined: false };
    if ('bot' in seat) return { player: null, name: `Bot (level ${seat.bot})`, bot: seat.bot, joined: true };
    if (seat.player === 'me' && isAdmin(caller)) {
      throw new Problem(
        'invalid-request',
        `seats[${index}].player: the admin key is not a player. Give an id, or use Act-As`,
      );
    }
    const player = seat.player === 'me' ? caller : known.find(({ id }) => id === seat.player);
    if (!player)
      throw new Problem('invalid-request', `seats[${index}].player: there is no player ${excerpt(seat.player, 20)}`);
    return { player: player.id, name: player.name, bot: null, joined: isAdmin(caller) || player.id === caller.id };
  });
  if (isAdmin(caller) || seats.some(({ player }) => player === caller.id)) return seats;
  throw new Problem('invalid-request', 'seats: one must be your own, as {"player": "me"}');
}

export const createGame: Responder<'createGame', Context> = async (request, context) => {
  const { body } = request;
  const named = body.seats.flatMap((seat) => ('player' in seat && isId(seat.player) ? [seat.player] : []));
  const { caller, items } = await identify(request, context, named.map(accountKey));
  const creator = caller!;
  const game = gameOfKind(context, body.kind);
  const options = validate(game.schemas?.options ?? nothing, body.options ?? {}, ['options']);

  // The same key gives the same id, so a repeat finds the game that the first request made.
  const { key, given } = keyOf(request);
  const id = derivedId(creator.secret, key);
  const origin = digestOfBody(body);
  const repeat = async (filed: FiledMatch) => {
    if (filed.match.origin !== origin) throw keyReused();
    return presentGame((await upToDate(context, filed)).standing, creator);
  };
  const [earlier] = await readMatches(context.table, given ? [id] : []);
  if (earlier) return repeat(earlier);

  const known = items.map((item) => item && accountFrom(item)).filter(isPresent);
  const { clock = null, rated = false, visibility = 'unlisted', metadata = {} } = body;
  const seats = arrangeSeats(body.seats, creator, known);
  const proposal = {
    id,
    seats,
    options,
    clock,
    rated,
    visibility,
    metadata,
    origin,
    rematchOf: null,
    createdAt: context.now(),
  };
  const match = orProblem(setUpMatch(game, proposal, context));
  const checks = [creator, ...known].map((player) => {
    const seat = seats.find((each) => each.player === player.id);
    return seat && checkRoom(context.table, player, seat.joined ? 'joined' : 'invited');
  });
  await Promise.all(checks);

  const unwritten = { match, revision: 0, settled: 0, wakeAt: null };
  const saved = await save(context, unwritten, match);
  if (saved) return presentGame(saved.standing, creator);
  return repeat((await readMatches(context.table, [id]))[0]!);
};
