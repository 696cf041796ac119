import { LIMITS } from '../../../shared/limits.ts';
import { playerName } from '../../../shared/match/names.ts';
import { excerpt } from '../../../shared/text.ts';
import { type Account, accountFrom, accountKey, isPresent } from '../../platform/auth/accounts.ts';
import { asPlayer, callerOf, identify } from '../../platform/auth/caller.ts';
import type { ApiContext } from '../../platform/feature.ts';
import { mapPage, pageOf } from '../../platform/http/paging.ts';
import { Problem } from '../../platform/http/problem.ts';
import { empty } from '../../platform/http/reply.ts';
import { handler } from '../../platform/http/route.ts';
import { isId } from '../../platform/secrets.ts';
import { readPlayers } from '../matches/index.ts';
import { blockedBy, updateBlocks } from './blocks.ts';
import { type Block, blocksQuery, newBlock } from './schemas.ts';

const presentBlock = ({ id, name }: Account): Block => ({ player: id, name: playerName(name) });

/** A block of someone who has since been deleted is neither shown nor counted. */
async function stillHere(context: ApiContext, players: readonly string[]): Promise<Account[]> {
  const accounts = await readPlayers(context, players);
  return players.map((id) => accounts.get(id)).filter(isPresent);
}

async function withRoom(context: ApiContext, blocked: readonly string[]): Promise<readonly string[]> {
  if (blocked.length < LIMITS.blocksPerPlayer) return blocked;
  const left = await stillHere(context, blocked);
  if (left.length < LIMITS.blocksPerPlayer) return left.map(({ id }) => id);
  throw new Problem('limit-reached', `You have blocked ${left.length} players, which is the limit. Unblock one first`);
}

export const block = handler({ body: newBlock }, async (request, context: ApiContext): Promise<Block> => {
  const { player: id } = request.body;
  const { caller, items } = await identify(request, context, isId(id) ? [accountKey(id)] : []);
  const blocker = asPlayer(caller);
  if (id === 'me' || id === blocker.id) throw new Problem('invalid-request', 'player: you cannot block yourself');
  const player = items[0] && accountFrom(items[0]);
  if (!isPresent(player)) throw new Problem('invalid-request', `player: there is no player ${excerpt(id, 20)}`);
  await updateBlocks(context, blocker.id, async (blocked) =>
    blocked.includes(id) ? undefined : [id, ...(await withRoom(context, blocked))],
  );
  return presentBlock(player);
});

export const listBlocks = handler({ query: blocksQuery }, async (request, context: ApiContext) => {
  const [blocked = []] = await blockedBy(context.table, [asPlayer(await callerOf(request, context)).id]);
  return mapPage(pageOf(await stillHere(context, blocked), request.query), presentBlock);
});

export const unblock = handler({}, async (request, context: ApiContext) => {
  const blocker = asPlayer(await callerOf(request, context));
  const id = request.param('player');
  await updateBlocks(context, blocker.id, (blocked) =>
    blocked.includes(id) ? blocked.filter((other) => other !== id) : undefined,
  );
  return empty(204);
});
