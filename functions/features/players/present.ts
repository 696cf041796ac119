import { aged } from '../../../shared/match/rating.ts';
import { type Account, isAdmin } from '../../platform/auth/accounts.ts';
import type { Player } from './schemas.ts';

export function presentPlayer(player: Account, viewer: Account, now: number): Player {
  const { id, name, externalId, suspended = false } = player;
  const ratings = player.ratings
    .map((rating) => aged(rating, now))
    .map(({ kind, rating, deviation, games }) => [
      kind,
      { rating: Math.round(rating), deviation: Math.round(deviation), games },
    ]);
  return {
    id,
    name,
    externalId: (isAdmin(viewer) && externalId) || undefined,
    suspended: isAdmin(viewer) || viewer.id === id ? suspended : undefined,
    ratings: Object.fromEntries(ratings),
  };
}
