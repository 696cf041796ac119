import { asPlayer, callerOf } from '../../platform/auth/caller.ts';
import type { ApiContext } from '../../platform/feature.ts';
import { digestOfBody, idempotencyKeyOf, keyReused } from '../../platform/http/idempotency.ts';
import { json } from '../../platform/http/reply.ts';
import { handler } from '../../platform/http/route.ts';
import { load } from '../../platform/loader.ts';
import { derivedId } from '../../platform/secrets.ts';
import { joinerOf, loaderOfKind, presentGame } from '../matches/index.ts';
import { pursue, readGiven } from './pursue.ts';
import { openReceipt, readReceipts } from './rows.ts';
import { newSeek, USUAL_WAIT_SECONDS } from './schemas.ts';
import { poolIdOf } from './terms.ts';

export const seek = handler({ body: newSeek }, async (request, context: ApiContext) => {
  const player = asPlayer(await callerOf(request, context));
  const { kind, options = {}, clock = null, rated = false } = request.body;
  const terms = { kind, options, clock, rated };
  const poolId = poolIdOf(context, await load(loaderOfKind(context, kind)), terms);

  // Not from the secret that created games use, or a seek could be led to one that its player had set up beforehand.
  const { key, given } = idempotencyKeyOf(request);
  const id = derivedId(`${player.secret} seek`, key);
  const { ratingRange = null, waitSeconds = USUAL_WAIT_SECONDS } = request.body;
  const wanted = { id, player: player.id, rating: joinerOf(player, kind).rating, ratingRange, waitSeconds };

  const origin = digestOfBody(request.body);
  const [earlier] = given ? await readReceipts(context.table, [wanted]) : [];
  const receipt = earlier ?? (await openReceipt(context, wanted, origin));
  if (receipt.origin !== origin) throw keyReused();

  const { current } = await (receipt.game ? readGiven(context, receipt.game) : pursue(context, poolId, terms, wanted));
  return json(presentGame(current, player), { status: current.match.id === id ? 201 : 200 });
});
