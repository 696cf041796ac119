import { excerpt } from '../../../../shared/text.ts';
import { type Account, accountFrom, accountKey, isAdmin, isPresent } from '../../../platform/auth/accounts.ts';
import { identify, signedIn } from '../../../platform/auth/caller.ts';
import type { ApiContext } from '../../../platform/feature.ts';
import { Problem } from '../../../platform/http/problem.ts';
import type { Request } from '../../../platform/http/request.ts';
import { isId } from '../../../platform/secrets.ts';
import { tournamentFrom, tournamentKey } from '../store/tournaments.ts';
import { hasEnded, statusOf, type Tournament } from '../tournament.ts';

/** The caller and the tournament in the path, in one round trip. */
export async function findTournament(
  request: Request,
  context: ApiContext,
): Promise<{ caller: Account | undefined; tournament: Tournament }> {
  const id = request.param('id');
  const { caller, items } = await identify(request, context, isId(id) ? [tournamentKey(id)] : []);
  if (!items[0]) throw new Problem('not-found', `There is no tournament ${excerpt(id, 20)}`);
  return { caller, tournament: tournamentFrom(items[0]) };
}

export const directs = (caller: Account, { director }: Tournament): boolean =>
  isAdmin(caller) || caller.id === director;

/** The same, for a route that is only for its director and the application. */
export async function ownTournament(
  request: Request,
  context: ApiContext,
): Promise<{ caller: Account; tournament: Tournament }> {
  const { caller, tournament } = await findTournament(request, context);
  if (directs(signedIn(caller), tournament)) return { caller: signedIn(caller), tournament };
  throw new Problem('forbidden', "This is only for the tournament's director and the admin key");
}

export function checkNotEnded(tournament: Tournament): void {
  if (hasEnded(tournament)) throw new Problem('action-not-allowed', `This tournament is ${statusOf(tournament)}`);
}

/** The player that a field of the body names. Only the application may name another than the caller. */
export async function playerNamed({ table }: ApiContext, caller: Account, field: string, id: string): Promise<Account> {
  const invalid = (cause: string) => new Problem('invalid-request', `${field}: ${cause}`);
  if (!isAdmin(caller)) {
    if (id === 'me' || id === caller.id) return caller;
    throw new Problem('forbidden', `Only the admin key may name another ${field}`);
  }
  if (id === 'me') throw invalid('the admin key is not a player. Give an id, or use Act-As');
  const [item] = isId(id) ? await table.get([accountKey(id)]) : [];
  const player = item && accountFrom(item);
  if (!isPresent(player)) throw invalid(`there is no player ${excerpt(id, 20)}`);
  if (player.suspended) throw new Problem('suspended', `Player ${id} is suspended`);
  return player;
}
