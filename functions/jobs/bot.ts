import { act } from '../../shared/match/actions.ts';
import { botRequest, botTask } from '../../shared/match/bots.ts';
import { play } from '../../shared/match/referee.ts';
import { flagFall } from '../../shared/match/state.ts';
import type { Refusal } from '../../shared/verdict.ts';
import { type Current, change, type Store } from '../store/changes.ts';
import { postpone } from '../store/matches.ts';
import { RESPITE_MS } from '../upkeep/queue.ts';

/**
 * Lets a bot do what the match is waiting for. Its request stands only for the version that it thought about, so
 * however many workers think at once, one of them acts. Any later change queues a look of its own.
 */
export async function playBot(store: Store, { filed, standing }: Current): Promise<void> {
  const duty = botTask(standing);
  if (!duty) return;
  const giveUp = async (error: unknown): Promise<never> => {
    await postpone(store.table, filed, Math.min(store.now() + RESPITE_MS, flagFall(standing) ?? Infinity));
    throw error;
  };

  const request = await botRequest(standing, duty, store).catch(giveUp);
  const seats = [duty.seat];
  let refusal: Refusal | undefined;
  await change(store, filed, (latest, moment) => {
    if (latest.match.version !== standing.match.version) return undefined;
    const verdict =
      'action' in request
        ? act(latest, { seats, invitedTo: [], isAdmin: false }, request, moment)
        : play(latest, seats, request, moment);
    if (verdict.ok) return verdict.value;
    refusal = verdict;
    return undefined;
  });
  const { kind, id } = standing.match;
  if (refusal) await giveUp(new Error(`The ${kind} bot was refused in match ${id}: ${refusal.code}`));
}
