import type { Game } from './game.ts';

/** By kind. Each is imported only when it is asked for, so a move in one game never loads another. */
export const BUILT_IN_GAMES: Readonly<Record<string, () => Promise<Game>>> = {
  shortcut: async () => (await import('./shortcut/game.ts')).shortcut,
  chess: async () => (await import('./chess/game.ts')).chess,
  crossword: async () => (await import('./crossword/game.ts')).crossword,
};
