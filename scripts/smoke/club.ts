import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Client, Game, GameEvent } from '../../client/sdk/index.ts';

const PATIENCE_MS = 30_000;

export const ME = { player: 'me' };

/** What each check is given. */
export interface Club {
  readonly url: string;
  /** With the admin key, if there is one. */
  readonly api: Client;
  readonly hasAdminKey: boolean;
  readonly white: Client;
  readonly black: Client;
  /** What Black's socket has heard. */
  readonly events: readonly GameEvent[];
}

/** A check that cannot be made gives the reason. */
export type Checks = Record<string, (club: Club) => Promise<unknown>>;

export async function eventually(what: string, holds: () => unknown): Promise<void> {
  for (const end = Date.now() + PATIENCE_MS; !(await holds()); await sleep(300)) {
    assert(Date.now() < end, `waited ${PATIENCE_MS / 1000} seconds for ${what}`);
  }
}

export const duel = async ({ white, black }: Club, terms: object = {}): Promise<Game> =>
  black.join(await white.createGame({ kind: 'chess', seats: [ME, { open: true }], ...terms }));

export async function foolsMate(club: Club, terms?: object): Promise<Game> {
  const game = await duel(club, terms);
  for (const [ply, move] of ['f3', 'e5', 'g4', 'Qh4'].entries())
    await (ply % 2 ? club.black : club.white).move(game, move);
  return game;
}

export const hears = ({ events }: Club, type: GameEvent['type'], id: string): Promise<void> =>
  eventually(type, () =>
    events.some((event) => event.type === type && [event.data.gameId, event.data.tournamentId].includes(id)),
  );
