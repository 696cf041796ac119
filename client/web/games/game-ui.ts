import type { ComponentType } from 'preact';
import type { Action, Game, PlayedMove } from '../../sdk/types.ts';
import type { Answers } from '../parts/form.tsx';

export interface BoardProps<Kind extends string = string> {
  /** The game as it stands. */
  readonly game: Game<Kind>;
  /** The same, or an earlier position while the history is stepped through. */
  readonly shown: Game<Kind>;
  readonly moves: readonly PlayedMove[];
  /** The seat that the viewer plays from, if any. */
  readonly seat: number | undefined;
  readonly mayMove: boolean;
  /** Gives whether the move was accepted. The game screen shows the reason if not. */
  play(move: string): Promise<boolean>;
}

/** How a kind of game is shown. Its rules stay on the server. */
export interface GameUi<Kind extends string = string> {
  readonly title: string;
  readonly blurb: string;
  /** What the seats are called, if not by number. */
  readonly sides?: readonly string[];
  /** The actions that it never allows, or has a move of its own for. */
  readonly lacks?: readonly Action[];
  /** Its own reasons for a result, in words. */
  readonly endings?: Readonly<Record<string, string>>;
  readonly Icon: ComponentType;
  readonly Board: ComponentType<BoardProps<Kind>>;
  /** Its own fields on the form for a new game, and the options that their answers make. */
  readonly Options?: ComponentType;
  optionsFrom?(answers: Answers): Record<string, unknown>;
  scoreOf?(game: Game<Kind>, seat: number): number | undefined;
  /** A move as the history lists it, if not as it is sent. */
  moveText?(move: PlayedMove): string;
}
