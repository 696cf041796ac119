import { act } from '../../../shared/match/actions.ts';
import { type BotTask, botRequest, botTask } from '../../../shared/match/bots.ts';
import { play } from '../../../shared/match/referee.ts';
import { firstToMove, flagFall, type MatchState } from '../../../shared/match/state.ts';
import type { StoreContext } from '../../platform/feature.ts';
import { contain } from '../../platform/store/errors.ts';
import { RETRY_DELAY_MS } from '../../platform/store/wake-ups.ts';
import { changeAndPush, type LoadedMatch, matchKey, postponeMatch } from '../matches/index.ts';

/** Where several seats move at once, another's move leaves this seat's turn as it was. */
function isSameTurn(before: MatchState, now: MatchState, seat: number): boolean {
  const began = before.match.turnVersions?.[seat];
  return began !== undefined && began === now.match.turnVersions?.[seat] && firstToMove(now, [seat]) === seat;
}

/** Its request stands only for the version or turn that it thought about, so however many workers think at once, one acts. */
async function doTask(context: StoreContext, { stored, current }: LoadedMatch, task: BotTask): Promise<void> {
  const request = await botRequest(current, task, context);
  const seats = [task.seat];
  await changeAndPush(context, { stored }, (latest, moment) => {
    const hasChanged = latest.match.version !== current.match.version;
    if (hasChanged && ('action' in request || !isSameTurn(current, latest, task.seat))) return undefined;
    const verdict =
      'action' in request
        ? act(latest, { seats, invitedTo: [], isAdmin: false }, request, moment)
        : play(latest, seats, request, moment);
    if (verdict.ok) return verdict.value;
    // What changed may have spoiled the move, and has woken the match for another thought.
    if (hasChanged) return undefined;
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
