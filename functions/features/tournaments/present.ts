import { isoTime } from '../../../shared/text.ts';
import { standingsOf } from '../../../shared/tournament/standings.ts';
import type { Outcome } from '../../../shared/tournament/tournament.ts';
import { APPLICATION } from '../../platform/auth/accounts.ts';
import { boardsOf, endingOf, entrantAt, gameIdOf, gamesOf, roundsComplete } from './boards.ts';
import { crossTableOf } from './cross-table.ts';
import type { EntrantReply, RoundReply, StandingReply, TournamentReply } from './replies.ts';
import type { Results } from './store/results.ts';
import { isIn, seeded, statusOf, type Tournament } from './tournament.ts';

export function presentTournament(tournament: Tournament): TournamentReply {
  const { id, name, kind, system, rounds, cycles, clock, rated, visibility } = tournament;
  const { advance, tieBreaks, director, metadata, createdAt, paired, entrants, stalled } = tournament;
  return {
    id,
    name,
    kind,
    system,
    rounds,
    cycles,
    options: tournament.shownOptions,
    clock,
    rated,
    visibility,
    advance,
    tieBreaks,
    director: director === APPLICATION ? null : director,
    metadata,
    createdAt: isoTime(createdAt),
    status: statusOf(tournament),
    round: paired.length,
    entrants: entrants.filter(isIn).length,
    stalled,
  };
}

/** In the order of their numbers. */
export const presentEntrants = (tournament: Tournament): EntrantReply[] =>
  seeded(tournament).map((entrant, index) => ({
    number: index + 1,
    player: entrant.player,
    name: entrant.name,
    rating: entrant.rating,
    withdrawn: !isIn(entrant),
    byes: Object.entries(entrant.byes ?? {}).map(([round, points]) => ({ round: Number(round), points })),
  }));

export function presentRound(tournament: Tournament, round: number, results: Results | undefined): RoundReply {
  const games = boardsOf(tournament, round).map((board): RoundReply['games'][number] => {
    const entrants = board.numbers.map((number) => entrantAt(tournament, number));
    const ending = endingOf(board, results);
    return {
      board: board.board,
      players: entrants.map(({ player }) => player),
      names: entrants.map(({ name }) => name),
      game: board.forfeit ? null : gameIdOf(tournament, round, board),
      status: !ending ? 'active' : ending.result ? 'finished' : 'aborted',
      result: ending?.result ?? null,
      scores: ending?.scores ?? null,
    };
  });
  const bye = tournament.paired[round - 1]?.bye;
  return { round, games, bye: bye ? entrantAt(tournament, bye).player : null };
}

export function presentStandings(tournament: Tournament, results: readonly Results[]): StandingReply[] {
  const entrants = presentEntrants(tournament);
  const counted = { rounds: roundsComplete(tournament, results), tieBreaks: tournament.tieBreaks };
  return standingsOf(crossTableOf(tournament, results), counted).flatMap(({ rank, number, points, tieBreaks }) => {
    const entrant = entrants[number - 1];
    return entrant ? [{ rank, ...entrant, points, tieBreaks }] : [];
  });
}

/** Gives the way to add an entrant's row of the cross-table to their standing. */
export function withRounds(tournament: Tournament, results: readonly Results[]): (row: StandingReply) => StandingReply {
  const { entrants } = crossTableOf(tournament, results);
  const games = results.map((_, index) => gamesOf(tournament, index + 1));
  function present(number: number, outcome: Outcome, index: number): NonNullable<StandingReply['rounds']>[number] {
    const { kind, points } = outcome;
    if (!('opponent' in outcome)) return { kind, points, opponent: null, seat: null, game: null };
    const board = games[index]?.find(({ numbers }) => numbers.includes(number));
    const game = board ? gameIdOf(tournament, index + 1, board) : null;
    return { kind, points, opponent: outcome.opponent, seat: outcome.colour === 'white' ? 0 : 1, game };
  }
  return (row) => ({
    ...row,
    rounds: entrants[row.number - 1]?.outcomes.map((outcome, index) => present(row.number, outcome, index)),
  });
}
