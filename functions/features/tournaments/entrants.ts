import { LIMITS } from '../../../shared/limits.ts';
import { playerName } from '../../../shared/match/names.ts';
import { UNRATED } from '../../../shared/match/rating.ts';
import { type Account, APPLICATION, isPresent, ratingIn } from '../../platform/auth/accounts.ts';
import { Problem } from '../../platform/http/problem.ts';
import { type Entrant, entrantIn, hasEnded, hasStarted, isIn, type Tournament, withEntrant } from './tournament.ts';

const ratingOf = (player: Account, kind: string): number => Math.round((ratingIn(player, kind) ?? UNRATED).rating);

/** Until the start, one who has withdrawn holds no place. */
function checkRoom(tournament: Tournament): void {
  const { system, entrants } = tournament;
  const limit = system === 'swiss' ? LIMITS.entrantsPerSwiss : LIMITS.entrantsPerRoundRobin;
  if ((hasStarted(tournament) ? entrants : entrants.filter(isIn)).length < limit) return;
  throw new Problem('limit-reached', `This tournament has ${limit} entrants, which is the limit`);
}

export function withNewEntrant(tournament: Tournament, player: Account): Tournament {
  const { system, entrants, kind } = tournament;
  if (system === 'round-robin' && hasStarted(tournament)) {
    throw new Problem('action-not-allowed', 'This round robin has started, and takes no late entries');
  }
  checkRoom(tournament);
  const forgotten = entrants.length < LIMITS.entrantsPerSwiss ? undefined : entrants.find((each) => !isIn(each));
  const entrant = { player: player.id, name: playerName(player.name), rating: ratingOf(player, kind) };
  return { ...tournament, entrants: [...entrants.filter((each) => each !== forgotten), entrant] };
}

export function withEntrantBack(tournament: Tournament, entrant: Entrant): Tournament {
  if (!hasStarted(tournament)) checkRoom(tournament);
  return withEntrant(tournament, { ...entrant, withdrawnBy: undefined });
}

function asTheyAre(tournament: Tournament, entrant: Entrant, player: Account): Entrant {
  const mustLeave = (!isPresent(player) || player.suspended) && !hasEnded(tournament);
  return {
    ...entrant,
    name: isPresent(player) ? playerName(player.name) : null,
    rating: hasStarted(tournament) ? entrant.rating : ratingOf(player, tournament.kind),
    withdrawnBy: entrant.withdrawnBy ?? (mustLeave ? 'player' : undefined),
  };
}

function withPlayer(tournament: Tournament, player: Account): Tournament {
  const isOrphaned = tournament.director === player.id && !isPresent(player);
  const directed = isOrphaned ? { ...tournament, director: APPLICATION } : tournament;
  const entrant = entrantIn(tournament, player.id);
  const now = entrant && asTheyAre(tournament, entrant, player);
  return now && JSON.stringify(now) !== JSON.stringify(entrant) ? withEntrant(directed, now) : directed;
}

/**
 * Brings a tournament up to these accounts, or gives undefined if it agrees with them. Read them after it: a write on
 * its revision then cannot put back what a later change to one of them replaced.
 */
export function withPlayers(tournament: Tournament, players: Iterable<Account>): Tournament | undefined {
  const changed = [...players].reduce(withPlayer, tournament);
  return changed === tournament ? undefined : changed;
}
