// To reconcile a tournament is to do its tasks, in order, and then to pair the next round if that follows by itself.
// Every task can be repeated, and is struck off only once it is done.
import { isDeepStrictEqual } from 'node:util';
import { isPresent } from '../../../platform/auth/accounts.ts';
import type { WorkContext } from '../../../platform/feature.ts';
import { Problem } from '../../../platform/http/problem.ts';
import type { Item } from '../../../platform/store/item.ts';
import { readPlayers } from '../../matches/index.ts';
import { withPlayers } from '../entrants.ts';
import { withNextRound } from '../next-round.ts';
import { listTournament, releaseDirector, rowKey } from '../store/rows.ts';
import { changeTournament, tournamentFrom, writeBack } from '../store/tournaments.ts';
import { isDueToPair } from '../tasks.ts';
import type { Task, Tournament } from '../tournament.ts';
import { announceEnd, announceRound, announceStall } from './events.ts';
import { abortGames, createGames } from './games.ts';

/** A change to a player marks them and then reads their rows. Here it is the other way round, so one sees the other. */
async function admit(context: WorkContext, tournament: Tournament, players: readonly string[]): Promise<void> {
  const { table } = context;
  await Promise.all(players.map((player) => listTournament(table, player, tournament)));
  const accounts = await readPlayers(context, players);
  await changeTournament(table, tournament, async (latest) =>
    withPlayers(latest, (await readPlayers(context, players)).values()),
  );
  for (const [player, account] of accounts) if (!isPresent(account)) await table.delete(rowKey(player, tournament));
}

/**
 * A round that is cancelled while it opens still gets all its games, and they are then aborted. So a slower job that is
 * opening it too has none left to create.
 */
async function perform(context: WorkContext, tournament: Tournament, task: Task): Promise<void> {
  if (task.type === 'open') {
    await createGames(context, tournament, task.round);
    if (!tournament.cancelled) await announceRound(context, tournament, task.round);
  } else if (task.type === 'report') {
    await announceStall(context, tournament, task.id);
  } else if (task.type === 'close') {
    await releaseDirector(context.table, tournament);
    if (tournament.cancelled) await abortGames(context, tournament);
    await announceEnd(context, tournament);
  }
}

async function doTasks(context: WorkContext, tournament: Tournament): Promise<void> {
  const { tasks } = tournament;
  const newcomers = tasks.flatMap((task) => (task.type === 'admit' ? [task.player] : []));
  if (newcomers.length > 0) await admit(context, tournament, newcomers);
  for (const task of tasks) await perform(context, tournament, task);
  await writeBack(context.table, tournament, (latest) => {
    const left = latest.tasks.filter((task) => !tasks.some((done) => isDeepStrictEqual(done, task)));
    return left.length < latest.tasks.length ? { ...latest, tasks: left } : undefined;
  });
}

/** A refusal would only come again, so it is noted for the director, and the tournament waits for a change. */
async function advance(context: WorkContext, tournament: Tournament): Promise<Tournament | undefined> {
  if (!isDueToPair(tournament)) return undefined;
  return withNextRound(context, tournament).catch((error) => {
    if (!(error instanceof Problem)) throw error;
    return { ...tournament, stalled: error.message };
  });
}

/** Any write here that leaves work pending has the stream queue the next job. */
export async function reconcile(context: WorkContext, item: Item): Promise<void> {
  const tournament = tournamentFrom(item);
  if (tournament.tasks.length > 0) await doTasks(context, tournament);
  else await changeTournament(context.table, tournament, (latest) => advance(context, latest));
}
