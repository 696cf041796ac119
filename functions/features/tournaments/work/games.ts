import { abort } from '../../../../shared/match/endings.ts';
import { isOver } from '../../../../shared/match/state.ts';
import type { WorkContext } from '../../../platform/feature.ts';
import { orProblem } from '../../../platform/http/problem.ts';
import { change, createMatch, matchFrom } from '../../matches/index.ts';
import { entrantAt, gameIdOf } from '../boards.ts';
import { deployedTerms, readGames, seatOf } from '../games.ts';
import { openResults } from '../store/results.ts';
import type { Tournament } from '../tournament.ts';

const GAMES_AT_ONCE = 10;

/** One that fails holds up no other, and is thrown at the end. */
async function forEach<T>(
  context: WorkContext,
  items: readonly T[],
  work: (item: T) => Promise<unknown>,
): Promise<void> {
  const attempts = items.map((item) => context.limit('tournament games', GAMES_AT_ONCE, () => work(item)));
  await Promise.allSettled(attempts);
  await Promise.all(attempts);
}

/** A player who is deleted meanwhile resigns at the game's first milestone, as from any other game. */
export async function createGames(context: WorkContext, tournament: Tournament, round: number): Promise<void> {
  const { id, director } = tournament;
  const games = await readGames(context.table, tournament, round);
  const missing = games.filter(({ item }) => !item);
  if (missing.length === 0) return;
  const { game, terms } = await deployedTerms(context, tournament);
  await openResults(context.table, { id, round }, games.length);
  await forEach(context, missing, async ({ board }) => {
    const seats = board.numbers.map((number) => seatOf(entrantAt(tournament, number)));
    const place = { id, round, board: board.board, director };
    orProblem(
      await createMatch(context, game, { ...terms, id: gameIdOf(tournament, round, board), seats, tournament: place }),
    );
  });
}

export async function abortGames(context: WorkContext, tournament: Tournament): Promise<void> {
  if (tournament.played === tournament.paired.length) return;
  const items = (await readGames(context.table, tournament, tournament.paired.length)).flatMap(
    ({ item }) => item ?? [],
  );
  await forEach(context, items, async (item) =>
    change(context, matchFrom(item), (current, { now }) =>
      isOver(current) ? undefined : abort(current, 0, 'aborted', now),
    ),
  );
}
