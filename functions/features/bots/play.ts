import { act } from '../../../shared/match/actions.ts';
import { type BotTask, botRequest, botTask } from '../../../shared/match/bots.ts';
import { play } from '../../../shared/match/referee.ts';
import { flagFall } from '../../../shared/match/state.ts';
import type { StoreContext } from '../../platform/feature.ts';
import { contain } from '../../platform/store/errors.ts';
import { RETRY_DELAY_MS } from '../../platform/store/wake-ups.ts';
import { change, type LoadedMatch, matchKey, postponeMatch } from '../matches/index.ts';

/** Its request stands only for the version that it thought about, so however many workers think at once, one acts. */
async function doTask(context: StoreContext, { stored, current }: LoadedMatch, task: BotTask): Promise<void> {
  const request = await botRequest(current, task, context);
  const seats = [task.seat];
  await change(context, stored, (latest, moment) => {
    if (latest.match.version !== current.match.version) return undefined;
    const verdict =
      'action' in request
        ? act(latest, { seats, invitedTo: [], isAdmin: false }, request, moment)
        : play(latest, seats, request, moment);
    if (verdict.ok) return verdict.value;
    throw new Error(`The ${latest.game.kind} bot was refused: ${verdict.code}`);
  });
}

/** Lets a bot do what the match is waiting for. One that fails is tried again later, and may lose on time meanwhile. */
export async function playBot(context: StoreContext, loaded: LoadedMatch): Promise<void> {
  const { stored, current } = loaded;
  const task = botTask(current);
  try {
    if (task) await doTask(context, loaded, task);
  } catch (error) {
    contain(context, matchKey(stored.match.id), error);
    const retryAt = Math.min(context.now() + RETRY_DELAY_MS, flagFall(current) ?? Number.POSITIVE_INFINITY);
    await postponeMatch(context.table, stored, retryAt);
  }
}
