// The games of a tournament are ordinary matches, which know their round and board.
import type { Game } from '../../../shared/games/game.ts';
import { type NewMatch, setUpMatch } from '../../../shared/match/create.ts';
import type { StoreContext } from '../../platform/feature.ts';
import { orProblem, Problem } from '../../platform/http/problem.ts';
import { validate } from '../../platform/http/validate.ts';
import { load } from '../../platform/loader.ts';
import { contain, UnreadableItem } from '../../platform/store/errors.ts';
import type { Item } from '../../platform/store/item.ts';
import type { Table } from '../../platform/store/table.ts';
import { loaderOfKind, matchFrom, matchKey, upToDate } from '../matches/index.ts';
import { type Board, gameIdOf, gamesOf } from './boards.ts';
import { type Results, readAllResults, recordEnding } from './store/results.ts';
import type { Entrant, Tournament } from './tournament.ts';

type SharedTerms = Omit<NewMatch, 'id' | 'seats' | 'createdAt'>;

export const seatOf = ({ player, name }: Pick<Entrant, 'player' | 'name'>): NewMatch['seats'][number] => ({
  player,
  name,
  bot: null,
  joined: true,
});

/**
 * What all of a tournament's games have in common. One is dealt and thrown away, so that this throws a `Problem` if
 * none could be.
 */
export async function checkedTerms(
  context: StoreContext,
  tournament: Pick<Tournament, 'kind' | 'options' | 'clock' | 'rated' | 'visibility' | 'metadata'>,
): Promise<{ game: Game; terms: SharedTerms; shownOptions: Tournament['shownOptions'] }> {
  const { kind, options, clock, rated, visibility, metadata } = tournament;
  const game = await load(loaderOfKind(context, kind));
  if (game.seats.min > 2 || game.seats.max < 2) {
    throw new Problem('invalid-request', `kind: a tournament needs a game for two, and ${kind} is not one`);
  }
  const parsedOptions = validate(game.schemas?.options, options, ['options']);
  const terms = { options, parsedOptions, clock, rated, visibility, metadata, abortable: false, origin: 0 };
  const seats = ['first', 'second'].map((player) => seatOf({ player, name: player }));
  const { setup } = orProblem(setUpMatch(game, { ...terms, id: 'trial', seats, createdAt: context.now() }, context));
  const isSecret = game.redeal && game.isPreset?.(parsedOptions);
  return { game, terms, shownOptions: (isSecret && game.showOptions?.(setup)) || options };
}

/** The same for a tournament that exists. Only a deploy can have spoiled its terms, and another may mend them. */
export const deployedTerms = (context: StoreContext, tournament: Tournament): ReturnType<typeof checkedTerms> =>
  checkedTerms(context, tournament).catch((error) => {
    if (!(error instanceof Problem)) throw error;
    throw new UnreadableItem(
      'not-deployed',
      `This tournament's games can no longer be created here (${error.message})`,
    );
  });

/** Each board of a round that has a game, with that game's item if it has been created. */
export async function readGames(
  table: Table,
  tournament: Tournament,
  round: number,
): Promise<{ board: Board; item: Item | undefined }[]> {
  const boards = gamesOf(tournament, round);
  const items = await table.get(boards.map((board) => matchKey(gameIdOf(tournament, round, board))));
  return boards.map((board, index) => ({ board, item: items[index] }));
}

/**
 * The results of every round, with the last brought up to its games. They follow a game's ending by a moment, and a
 * director may pair the next round within it.
 */
export async function latestResults(context: StoreContext, tournament: Tournament): Promise<Results[]> {
  const { table } = context;
  const known = (await readAllResults(table, tournament)).at(-1);
  for (const { board, item } of await readGames(table, tournament, tournament.paired.length)) {
    if (!item) continue;
    try {
      const stored = matchFrom(item);
      if (stored.match.milestone === known?.endings.get(board.board)?.milestone) continue;
      await recordEnding(table, (await upToDate(context, stored)).current);
    } catch (error) {
      contain(context, item, error);
    }
  }
  return readAllResults(table, tournament);
}
