import type { output } from 'zod/v4/core';
import type { Seat } from '../../../../shared/match/match.ts';
import { botName } from '../../../../shared/match/names.ts';
import { excerpt } from '../../../../shared/text.ts';
import { type Account, accountFrom, accountKey, isAdmin, isPresent } from '../../../platform/auth/accounts.ts';
import { identify, signedIn } from '../../../platform/auth/caller.ts';
import type { ApiContext } from '../../../platform/feature.ts';
import { digestOfBody, idempotencyKeyOf, keyReused } from '../../../platform/http/idempotency.ts';
import { orProblem, Problem } from '../../../platform/http/problem.ts';
import { handler } from '../../../platform/http/route.ts';
import { validate } from '../../../platform/http/validate.ts';
import { load } from '../../../platform/loader.ts';
import { derivedId, isId } from '../../../platform/secrets.ts';
import { checkMeeting } from '../followers.ts';
import { presentGame } from '../present.ts';
import type { GameReply } from '../replies.ts';
import { newGame } from '../requests/create.ts';
import { upToDate } from '../store/changes.ts';
import { createMatch } from '../store/create.ts';
import { type LoadedMatch, readMatch } from '../store/matches.ts';
import { loaderOfKind } from './find.ts';
import { checkQuotas } from './quotas.ts';

type NewGame = output<typeof newGame>;

/** A player takes their own seats and invites the others. The application seats them all. */
function arrangeSeats(wanted: NewGame['seats'], caller: Account, known: readonly Account[]): Seat[] {
  const seats = wanted.map((seat, index): Seat => {
    if ('open' in seat) return { player: null, name: null, bot: null, joined: false };
    if ('bot' in seat) return { player: null, name: botName(seat.bot), bot: seat.bot, joined: true };
    const invalid = (cause: string) => new Problem('invalid-request', `seats[${index}].player: ${cause}`);
    if (seat.player === 'me' && isAdmin(caller))
      throw invalid('the admin key is not a player. Give an id, or use Act-As');
    const player = seat.player === 'me' ? caller : known.find(({ id }) => id === seat.player);
    if (!player) throw invalid(`there is no player ${excerpt(seat.player, 20)}`);
    return { player: player.id, name: player.name, bot: null, joined: isAdmin(caller) || player.id === caller.id };
  });
  if (isAdmin(caller) || seats.some(({ player }) => player === caller.id)) return seats;
  throw new Problem('invalid-request', 'seats: one must be your own, as {"player": "me"}');
}

export const createGame = handler({ body: newGame }, async (request, context: ApiContext): Promise<GameReply> => {
  const { body } = request;
  const named = body.seats.flatMap((seat) => ('player' in seat && isId(seat.player) ? [seat.player] : []));
  const { caller, items } = await identify(request, context, named.map(accountKey));
  const creator = signedIn(caller);
  if (body.abortable === false && !isAdmin(creator)) {
    throw new Problem('forbidden', 'Only the admin key may create a game that cannot be aborted');
  }
  const game = await load(loaderOfKind(context, body.kind));
  const { options = {} } = body;
  const parsedOptions = validate(game.schemas?.options, options, ['options']);

  // The same key gives the same id, so a repeat finds the game that the first request made.
  const { key, given } = idempotencyKeyOf(request);
  const id = derivedId(creator.secret, key);
  const origin = digestOfBody(body);

  async function create(): Promise<LoadedMatch> {
    const known = items.map((item) => item && accountFrom(item)).filter(isPresent);
    const seats = arrangeSeats(body.seats, creator, known);
    const invited = seats.flatMap(({ player, joined }) => (joined ? [] : (player ?? [])));
    await Promise.all([checkQuotas(context.table, seats), checkMeeting(context, creator.id, invited)]);
    const {
      clock = null,
      rated = false,
      visibility = 'unlisted',
      metadata = {},
      abortable,
      remindBeforeSeconds,
    } = body;
    const terms = { id, seats, options, parsedOptions, clock, rated, visibility, metadata, origin };
    return orProblem(await createMatch(context, game, { ...terms, abortable, remindBeforeSeconds }));
  }

  const earlier = given ? await readMatch(context.table, id) : undefined;
  const { current } = await (earlier ? upToDate(context, earlier) : create());
  if (current.match.origin !== origin) throw keyReused();
  return presentGame(current, creator);
});
