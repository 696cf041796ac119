import { isDeepStrictEqual } from 'node:util';
import { tournamentFrom } from '../../functions/features/tournaments/store/tournaments.ts';
import { isPresent } from '../../functions/platform/auth/accounts.ts';
import { wakeTimeIn } from '../../functions/platform/store/wake-ups.ts';
import { playersOf } from '../../shared/match/match.ts';

export const SWISS = { name: 'Club night', kind: 'chess', system: 'swiss', rounds: 3 };

/** A Swiss in its first round, between its director and a rival. */
export async function swissUnderWay(director, rival) {
  const tournament = await director.createTournament(SWISS);
  for (const player of [director, rival]) await player.enterTournament(tournament);
  await director.pairRound(tournament, 1);
  return tournament;
}

export const tournamentsIn = ({ items }) => items.filter(({ pk }) => pk.startsWith('TN#')).map(tournamentFrom);

const inOrder = (rows) => rows.map((row) => JSON.stringify(row)).sort();

function pointsIn({ games, bye, round }, { player, byes }, system) {
  const board = games.find(({ players }) => players.includes(player));
  if (!board) return bye === player ? Number(system === 'swiss') : (byes.find((it) => it.round === round)?.points ?? 0);
  const { winners, reason } = board.result ?? { winners: [], reason: 'forfeit' };
  return winners.length === 0 && reason !== 'forfeit' ? 0.5 : Number(winners.includes(board.players.indexOf(player)));
}

/** Yields what was checked, what was found and what it should be. */
async function* checksOf(stored, { matches, players }, admin) {
  const shown = await admin.getTournament(stored.id);
  const rounds = await Promise.all(stored.paired.map((_, index) => admin.getRound(shown, index + 1)));
  const standings = await admin.standings(shown).all();
  const own = matches.filter(({ match }) => match.tournament?.id === shown.id);
  const isRunning = own.some(({ status }) => status === 'active');
  const isCancelled = shown.status === 'cancelled';

  yield ['work pending', [stored.tasks, wakeTimeIn(stored.attributes)], [[], null]];
  yield [
    'games',
    inOrder(
      own.map(({ match, status, result }) => [
        match.tournament.round,
        match.tournament.board,
        match.id,
        playersOf(match),
        status,
        result,
      ]),
    ),
    inOrder(
      rounds.flatMap(({ round, games }) =>
        games.flatMap(({ board, game, players, status, result }) =>
          game ? [[round, board, game, players, status, result]] : [],
        ),
      ),
    ),
  ];
  for (const { round, games } of rounds) {
    const seated = games.flatMap(({ players }) => players);
    yield [`players of round ${round}`, seated, [...new Set(seated)]];
  }
  if (isCancelled) yield ['having a game running', isRunning, false];
  else yield ['complete rounds', stored.played, rounds.length - Number(isRunning)];

  const wasCutShort = rounds.length > stored.played && rounds.at(-1).games.some(({ result }) => !result);
  const complete = rounds.slice(0, rounds.length - Number(wasCutShort));
  for (const row of standings) {
    const points = complete.reduce((sum, round) => sum + pointsIn(round, row, shown.system), 0);
    const player = players.find(({ id }) => id === row.player);
    yield [`points of ${row.player}`, row.points, points];
    yield [`name of ${row.player}`, row.name, isPresent(player) ? player.name : null];
    const mustBeOut = (!isPresent(player) || player.suspended) && ['registering', 'running'].includes(shown.status);
    if (mustBeOut) yield [`withdrawal of ${row.player}`, row.withdrawn, true];
  }
}

/** Each round has each of its games once, the standings agree with the games, and nothing is pending. */
export async function faultsInTournaments(contents, admin) {
  const faults = [];
  for (const tournament of tournamentsIn(contents)) {
    for await (const [what, found, expected] of checksOf(tournament, contents, admin)) {
      if (isDeepStrictEqual(found, expected)) continue;
      const detail = `${tournament.id}, ${what}: ${JSON.stringify(found)}, but should be ${JSON.stringify(expected)}`;
      faults.push({ kind: 'misrun', detail });
    }
  }
  return faults;
}
