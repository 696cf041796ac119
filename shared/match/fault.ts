import type { Game } from '../games/game.ts';

/** A game has broken its contract. The message may be shown to anyone, and the cause, which may hold a secret, may not. */
export class GameFault extends Error {
  override readonly name = 'GameFault';
}

/** Runs one part of a game, so that its failure is put down to that part. */
export function blaming<T>({ kind }: Game, part: string, run: () => T): T {
  try {
    return run();
  } catch (cause) {
    throw cause instanceof GameFault ? cause : new GameFault(`The game ${kind} failed in ${part}`, { cause });
  }
}
