import { join } from '../../../shared/match/join.ts';
import { readAccounts } from '../../platform/auth/accounts.ts';
import type { StoreContext } from '../../platform/feature.ts';
import { orProblem } from '../../platform/http/problem.ts';
import { load } from '../../platform/loader.ts';
import { UnreadableItem } from '../../platform/store/errors.ts';
import { change, createMatch, type LoadedMatch, readMatch, type StoredMatch } from '../matches/index.ts';
import type { PlacedSeek, Pool } from './pool.ts';
import { closeReceipt } from './rows.ts';
import { isSeated } from './survey.ts';
import { matchOn } from './terms.ts';

/** Someone who was deleted after their seek was placed is seated all the same. The match then takes them out again. */
async function nameOf({ table }: StoreContext, { player }: PlacedSeek): Promise<string> {
  const [account] = await readAccounts(table, [player]);
  return account?.name ?? '';
}

async function createHosted(context: StoreContext, { terms, seeks }: Pool, id: string): Promise<StoredMatch> {
  const host = seeks.find((seek) => seek.id === id);
  if (!host) throw new Error(`The seek ${id} left its pool before its game was created`);
  const { player, ratingRange, waitSeconds } = host;
  const loader = context.games.get(terms.kind);
  if (!loader) throw new UnreadableItem('not-deployed', `${terms.kind} is no longer deployed here`);
  const game = await load(loader);
  const wanted = matchOn(game, terms, { player, name: await nameOf(context, host), bot: null, joined: true });
  return orProblem(await createMatch(context, game, { ...wanted, id, seek: { ratingRange, waitSeconds } })).stored;
}

/**
 * Seats a seek's player where it was placed, creating the game if its host has not. It is safe to repeat, by anyone.
 * Gives undefined if the game has started or ended without them.
 */
export async function seat(context: StoreContext, pool: Pool, seek: PlacedSeek): Promise<LoadedMatch | undefined> {
  const stored = (await readMatch(context.table, seek.game)) ?? (await createHosted(context, pool, seek.game));
  const joiner = isSeated(stored.match, seek)
    ? undefined
    : { id: seek.player, name: await nameOf(context, seek), rating: seek.rating };
  const loaded = await change(context, stored, (current, moment) =>
    joiner && current.status === 'waiting' ? orProblem(join(current, joiner, moment)) : undefined,
  );
  if (!isSeated(loaded.current.match, seek)) return undefined;
  await closeReceipt(context.table, seek);
  return loaded;
}
