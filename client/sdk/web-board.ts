import type { Game } from './types.ts';

/** `HTMLElement`, named so that a program without the DOM's types still compiles. */
type Container = typeof globalThis extends { HTMLElement: { prototype: infer Element } } ? Element : unknown;

/**
 * Draws a game of your own in the web client. It is the default export of `NAME.web-board.ts`, beside the game's
 * `NAME.ts`, and is called with the same element whenever there is another position to show.
 *
 * `move` gives null once the move is accepted, or else the refusal, which the client has already shown.
 */
export type WebBoard<View = Record<string, unknown>> = (
  element: Container,
  game: Omit<Game, 'state'> & { state: View },
  move: (text: string) => Promise<{ code: string; detail: string } | null>,
) => void;
