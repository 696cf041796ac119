import { excerpt } from '../../../../shared/text.ts';
import { type Account, isAdmin } from '../../../platform/auth/accounts.ts';
import { asPlayer, signedIn } from '../../../platform/auth/caller.ts';
import type { ApiContext } from '../../../platform/feature.ts';
import { Problem } from '../../../platform/http/problem.ts';
import { empty, json } from '../../../platform/http/reply.ts';
import { handler } from '../../../platform/http/route.ts';
import { withEntrantBack, withNewEntrant } from '../entrants.ts';
import { presentEntrants } from '../present.ts';
import type { ByeReply } from '../replies.ts';
import { newBye, newEntrant } from '../requests.ts';
import { listTournament } from '../store/rows.ts';
import { changeTournament } from '../store/tournaments.ts';
import { type Entrant, entrantIn, isIn, type Tournament, withEntrant, withoutByes } from '../tournament.ts';
import { checkNotEnded, directs, findTournament, ownTournament, playerNamed } from './find.ts';

const idOf = (named: string, caller: Account): string => (named === 'me' ? asPlayer(caller).id : named);

function entrantNamed(tournament: Tournament, player: string): Entrant {
  const entrant = entrantIn(tournament, player);
  if (entrant) return entrant;
  throw new Problem('not-found', `Player ${excerpt(player, 20)} has not entered this tournament`);
}

export const enterTournament = handler({ body: newEntrant }, async (request, context: ApiContext) => {
  const found = await findTournament(request, context);
  const caller = signedIn(found.caller);
  const player = await playerNamed(context, caller, 'player', request.body.player ?? 'me');
  let isNew = false;
  const { tournament, isWritten } = await changeTournament(context.table, found.tournament, (latest) => {
    checkNotEnded(latest);
    const entrant = entrantIn(latest, player.id);
    isNew = !entrant;
    if (!entrant) return withNewEntrant(latest, player);
    if (entrant.withdrawnBy === 'director' && !isAdmin(caller)) {
      throw new Problem('forbidden', 'The director withdrew you, and only the admin key may enter you again');
    }
    return isIn(entrant) ? undefined : withEntrantBack(latest, entrant);
  });
  await listTournament(context.table, player.id, tournament);
  const entrant = presentEntrants(tournament).find((each) => each.player === player.id);
  return json(entrant, { status: isNew && isWritten ? 201 : 200 });
});

export const withdrawEntrant = handler({}, async (request, context: ApiContext) => {
  const found = await findTournament(request, context);
  const caller = signedIn(found.caller);
  const player = idOf(request.param('player'), caller);
  const withdrawnBy = player === caller.id ? 'player' : 'director';
  if (withdrawnBy === 'director' && !directs(caller, found.tournament)) {
    throw new Problem('forbidden', 'Only the director and the admin key may withdraw another player');
  }
  await changeTournament(context.table, found.tournament, (latest) => {
    const entrant = entrantNamed(latest, player);
    if (entrant.withdrawnBy === withdrawnBy || entrant.withdrawnBy === 'director') return undefined;
    checkNotEnded(latest);
    return withEntrant(latest, { ...entrant, withdrawnBy });
  });
  return empty(204);
});

function checkComing(tournament: Tournament, round: number): void {
  const { system, rounds, paired } = tournament;
  checkNotEnded(tournament);
  if (system !== 'swiss') throw new Problem('action-not-allowed', 'A round robin has no byes to give');
  if (round > (rounds ?? 0)) throw new Problem('invalid-request', `round: the last is ${rounds}`);
  if (round <= paired.length) throw new Problem('action-not-allowed', `Round ${round} has been paired`);
}

export const grantBye = handler({ body: newBye }, async (request, context: ApiContext): Promise<ByeReply> => {
  const { caller, tournament } = await ownTournament(request, context);
  const { round, points } = request.body;
  const player = idOf(request.body.player, caller);
  await changeTournament(context.table, tournament, (latest) => {
    const entrant = entrantIn(latest, player);
    if (entrant?.byes?.[round] === points) return undefined;
    checkComing(latest, round);
    if (!entrant)
      throw new Problem('invalid-request', `player: ${excerpt(player, 20)} has not entered this tournament`);
    if (!isIn(entrant)) throw new Problem('action-not-allowed', `Player ${player} has withdrawn`);
    return withEntrant(latest, { ...entrant, byes: { ...entrant.byes, [round]: points } });
  });
  return { player, round, points };
});

export const revokeBye = handler({}, async (request, context: ApiContext) => {
  const { caller, tournament } = await ownTournament(request, context);
  const [player, round] = [idOf(request.param('player'), caller), Number(request.param('round'))];
  await changeTournament(context.table, tournament, (latest) => {
    const entrant = entrantNamed(latest, player);
    if (entrant.byes?.[round] === undefined) return undefined;
    checkComing(latest, round);
    return withEntrant(
      latest,
      withoutByes(entrant, (each) => each === round),
    );
  });
  return empty(204);
});
