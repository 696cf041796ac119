import type { GameRef, TournamentRef } from './types.ts';

export const idOf = (game: GameRef): string => (typeof game === 'string' ? game : game.id);

export const gamePath = (game: GameRef, part = ''): string => `/v1/games/${encodeURIComponent(idOf(game))}${part}`;

export const playerPath = (id: string, part = ''): string => `/v1/players/${encodeURIComponent(id)}${part}`;

export const tournamentPath = (tournament: TournamentRef, part = ''): string =>
  `/v1/tournaments/${encodeURIComponent(idOf(tournament))}${part}`;
