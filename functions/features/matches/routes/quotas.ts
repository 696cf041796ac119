import { LIMITS } from '../../../../shared/limits.ts';
import type { Seat } from '../../../../shared/match/match.ts';
import { Problem } from '../../../platform/http/problem.ts';
import type { Table } from '../../../platform/store/table.ts';
import { liveGamesOf } from '../store/rows.ts';

const QUOTAS = {
  joined: { limit: LIMITS.gamesPerPlayer, of: 'unfinished games' },
  invited: { limit: LIMITS.invitationsPerPlayer, of: 'unanswered invitations' },
};

/** Counted from an index that lags, so a burst of requests can pass the limit by a little. */
export async function checkQuota(table: Table, player: string, part: keyof typeof QUOTAS): Promise<void> {
  const { limit, of } = QUOTAS[part];
  let count = 0;
  for await (const _ of table.walk(liveGamesOf(player, part), limit)) {
    if (++count === limit)
      throw new Problem('limit-reached', `Player ${player} has ${limit} ${of}, which is the limit`);
  }
}

export async function checkQuotas(table: Table, seats: readonly Seat[]): Promise<void> {
  const players = new Map(seats.flatMap(({ player, joined }) => (player === null ? [] : [[player, joined]])));
  await Promise.all([...players].map(([player, joined]) => checkQuota(table, player, joined ? 'joined' : 'invited')));
}
