import type { ComponentType, JSX } from 'preact';
import type { Client } from '../../sdk/client.ts';
import type { Action, Game, PlayedMove, ReviewedMove } from '../../sdk/types.ts';
import type { Answers } from '../parts/form.tsx';

export interface BoardProps<Kind extends string = string> {
  /** The game as it stands. */
  readonly game: Game<Kind>;
  /** The same, or an earlier position while the history is stepped through. */
  readonly shown: Game<Kind>;
  readonly moves: readonly PlayedMove[];
  /** What each seat is called. */
  readonly names: readonly string[];
  /** The seat that the viewer plays from, if any. */
  readonly seat: number | undefined;
  readonly mayMove: boolean;
  /** The viewer's move, while it is on its way. */
  readonly sending: string | undefined;
  readonly isFlipped: boolean;
  /** Gives whether the move was accepted. A notice gives the reason if not. */
  play(move: string): Promise<boolean>;
}

/** A line in one seat's column of the history. */
export interface HistoryEntry {
  readonly seat: number;
  readonly text: string;
  readonly score?: number;
  /** How many moves had been played once it stood. */
  readonly after: number;
  readonly isWithdrawn?: boolean;
}

export type Adjustment = Required<Pick<HistoryEntry, 'seat' | 'text' | 'score'>>;

export interface SceneProps {
  readonly nearSeat: number;
  /** The move that was made from this position, while it is looked at again. */
  readonly reviewed?: ReviewedMove;
  readonly showsBest?: boolean;
  /** Lets the viewer try a move of their own. */
  onMove?(move: string): void;
  /** How their try went. */
  readonly remark?: string;
}

/** A position of a game that is over. */
export interface Scene {
  /** Draws what `GameUi.Board` does. */
  draw(props: SceneProps): JSX.Element;
  /** Moves from here, as people write them. */
  write(line: readonly string[]): string;
  /** Has the server review a move from here. Throws if it is none. */
  judge(client: Client, move: string, instead: ReviewedMove): Promise<ReviewedMove | undefined>;
}

export interface ReviewUi<Kind extends string = string> {
  /** The evaluation that stands for a clear lead. It sets the graph's scale. */
  readonly clearLead: number;
  writeEvaluation(evaluation: number): string;
  /** What more there is to say of a move. `isRevealed` allows what would give the best move away. */
  remarksOn?(move: ReviewedMove, isRevealed: boolean): string[];
  canRetry?(move: ReviewedMove): boolean;
  /** `moves` are those that led to it. */
  sceneOf(position: Game<Kind>, moves: readonly PlayedMove[]): Scene;
}

/** How a kind of game is shown. Its rules stay on the server. */
export interface GameUi<Kind extends string = string> {
  readonly title: string;
  readonly blurb: string;
  /** What the seats are called, if not by number. */
  readonly sides?: readonly string[];
  /** Actions that get no button, since its board has a move for the purpose. */
  readonly hides?: readonly Action[];
  /** Its own reasons for a result, in words. */
  readonly endings?: Readonly<Record<string, string>>;
  /** The file extension of its record, if it has one. */
  readonly record?: string;
  /** What overtime costs, if the game has it. */
  readonly overtime?: string;
  readonly canFlip?: boolean;
  readonly Icon: ComponentType;
  /** Draws an element of class `board`, and may follow it with one of class `controls`. */
  readonly Board: ComponentType<BoardProps<Kind>>;
  /** Without it, a review has its graph and marks, and gives the better move in words. */
  readonly review?: ReviewUi<Kind>;
  /** Its own fields on the form for a new game, and the options that their answers make. */
  readonly Options?: ComponentType<{ players: number }>;
  optionsFrom?(answers: Answers): Record<string, unknown>;
  /** The options that a player should know of, in words. */
  termsOf?(game: Game<Kind>): string[];
  /** What the ending added to scores or took from them. */
  adjustmentsOf?(game: Game<Kind>): Adjustment[];
  /** Without it, each move is listed as it was sent. */
  historyOf?(moves: readonly PlayedMove[]): HistoryEntry[];
  /** The number of the history's first row, if not 1. */
  firstMoveNumber?(game: Game<Kind>): number;
  /** A move's message, with the players' names in it. */
  withNames?(message: string, names: readonly string[]): string;
  /** Whether a move needs a notice, since the board does not explain it. */
  needsNotice?(move: PlayedMove): boolean;
}
