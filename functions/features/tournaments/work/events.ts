// A tournament's event has every field of a game's, and a version below any game's. So a receiver that knows only games
// finds nothing missing, and passes over it as old news.
import { isoTime } from '../../../../shared/text.ts';
import { APPLICATION } from '../../../platform/auth/accounts.ts';
import type { WorkContext } from '../../../platform/feature.ts';
import { announce, type GameEvent } from '../../matches/index.ts';
import { presentRound, presentStandings } from '../present.ts';
import { readAllResults } from '../store/results.ts';
import { type Entrant, isIn, type Tournament } from '../tournament.ts';

/** More who share first place than this are counted, and not named. */
const MOST_NAMED = 3;

const NO_GAME = {
  gameId: '',
  version: 0,
  players: [],
  mySeats: [],
  turn: null,
  toMove: [],
  deadline: null,
  result: null,
};

type Particulars = Partial<GameEvent['data']> & { readonly message: string };

interface News {
  /** The same whenever this is told again. */
  readonly id: string;
  readonly type: GameEvent['type'];
  /** The director and the application always hear. */
  readonly entrants: readonly Entrant[];
  dataFor(account?: string): Particulars;
}

function tell(context: WorkContext, tournament: Tournament, { id, type, entrants, dataFor }: News): Promise<void> {
  const { id: tournamentId, kind, director, paired, metadata } = tournament;
  const usual = { tournamentId, round: paired.length, ...NO_GAME, kind, status: 'active' as const, metadata };
  const timestamp = isoTime(context.now());
  return announce(context, {
    id: `${tournamentId}_${id}`,
    to: [...entrants.map(({ player }) => player), director, APPLICATION],
    eventFor: async (account) => ({ type, timestamp, data: { ...usual, ...dataFor(account) } }),
  });
}

export function announceRound(context: WorkContext, tournament: Tournament, round: number): Promise<void> {
  const { games, bye } = presentRound(tournament, round, undefined);
  const paired = `Round ${round} of ${tournament.name} is paired.`;
  function dataFor(account = ''): Particulars {
    const own = games.find(({ players }) => players.includes(account));
    if (!own) return { round, message: account === bye ? `${paired} You have the bye.` : paired };
    if (!own.game) return { round, message: `${paired} Your game is forfeited.` };
    const { game: gameId, players, names, board } = own;
    const seat = players.indexOf(account);
    const message = `${paired} You play ${names[1 - seat] ?? 'a deleted player'} on board ${board}.`;
    return { round, gameId, players, mySeats: [seat], message };
  }
  const entrants = tournament.entrants.filter(isIn);
  return tell(context, tournament, { id: `round${round}`, type: 'tournament.round', entrants, dataFor });
}

export async function announceStall(context: WorkContext, tournament: Tournament, id: number): Promise<void> {
  const { name, stalled } = tournament;
  if (stalled === null) return;
  const dataFor = () => ({ message: `${name} is waiting for its director. ${stalled}.` });
  await tell(context, tournament, { id: `stalled${id}`, type: 'tournament.stalled', entrants: [], dataFor });
}

async function describeEnd({ table }: WorkContext, tournament: Tournament): Promise<string> {
  if (tournament.cancelled) return `${tournament.name} is cancelled.`;
  const standings = presentStandings(tournament, await readAllResults(table, tournament));
  const winners = standings.filter(({ rank }) => rank === 1).map(({ name }) => name ?? 'A deleted player');
  const named = winners.length > MOST_NAMED ? `${winners.length} players` : winners.join(' and ');
  return `${tournament.name} is finished. ${named} ${winners.length > 1 ? 'share first place' : 'wins'}.`;
}

export async function announceEnd(context: WorkContext, tournament: Tournament): Promise<void> {
  const message = await describeEnd(context, tournament);
  const { entrants, cancelled } = tournament;
  const dataFor = (): Particulars => ({ status: cancelled ? 'aborted' : 'finished', message });
  await tell(context, tournament, { id: 'end', type: 'tournament.finished', entrants, dataFor });
}
