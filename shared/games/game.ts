import type { $ZodType } from 'zod/v4/core';
import type { Random } from '../random.ts';
import type { Reviewing } from '../review/review.ts';
import type { Verdict } from '../verdict.ts';
import type { Lexicons } from '../words/lexicon.ts';

/** What a game may not make for itself, so that it stays pure. */
export interface World {
  readonly random: Random;
  readonly lexicons: Lexicons;
  /** The seat that is moving. The hosts give it to `judge`, `legalMoves` and bots; a game needs it only with `toMove`. */
  readonly seat?: number;
}

export interface Viewer {
  /** The seats that the viewer holds: none for a spectator. */
  readonly seats: readonly number[];
  /** The match has ended for good, so nothing is secret any more. Never true in a dry run. */
  readonly over: boolean;
  /** The match has not started, so nothing that was dealt may show. `seats` is then empty. */
  readonly waiting?: boolean;
}

export type TimeControl =
  | { readonly perMoveSeconds: number }
  | { readonly initialSeconds: number; readonly incrementSeconds: number; readonly overtimeSeconds?: number };

export interface Result {
  /** Empty in a draw and in a one-player game. */
  readonly winners: readonly number[];
  readonly reason: string;
}

export interface Step<State = unknown, Move = unknown> {
  readonly seat: number;
  readonly move: Move;
  readonly before: State;
  readonly after: State;
}

export interface LegalMove {
  /** Text that `judge` accepts. */
  readonly move: string;
  readonly san?: string;
  readonly score?: number;
}

export interface Description extends LegalMove {
  readonly message: string;
  readonly words?: readonly string[];
}

/** A whole match, as a record such as PGN needs it. */
export interface History<State = unknown, Move = unknown> {
  readonly start: State;
  /** The moves that stand, with the steps of `dropOut`, `conclude` and `chargeOvertime`, and each seat's clock after its own. */
  readonly steps: readonly (Step<State, Move> & { readonly remainingMs?: number | null })[];
  /** By seat; null for an open seat or a deleted player. */
  readonly names: readonly (string | null)[];
  /** Null while the match runs, and if it was aborted. */
  readonly result: Result | null;
  readonly aborted?: boolean;
  readonly createdAt: Date;
  readonly clock?: TimeControl | null;
  /** By seat, in a rated match: the ratings before it, in whole points. Null for an open seat. */
  readonly ratings?: readonly (number | null)[] | null;
  /** In the record of a tournament's round. */
  readonly event?: { readonly name: string; readonly round: number };
}

export interface BotTurn extends World {
  /** From 1, the weakest, to 5. */
  readonly level: number;
  /** The longest that the bot's clock lets it think, by `now`. */
  readonly milliseconds: number;
  now(): number;
}

/** A bot is given states that went through `redeal`, so it cannot learn what its seat may not see. */
export interface Bot<State = unknown> {
  move(state: State, turn: BotTurn): string;
  /** A bot that is ahead declines a draw. */
  isAhead(state: State, seat: number): boolean;
}

/**
 * Judges the moves of a match that is over, with an item for each. It spends a budget of work, never of time, so the same
 * match always gets the same review, and the longest takes about five seconds of one core.
 */
export interface Reviewer<State = unknown, Move = unknown> {
  review(history: Pick<History<State, Move>, 'start' | 'steps'>, world: Pick<World, 'lexicons'>): Reviewing;
}

/**
 * A kind of game. Every method is pure and leaves its arguments as they were.
 *
 * `Setup` and `Move` are what is stored, so they are plain JSON values, small, and readable by every later
 * version of the game. `State` is rebuilt from them on each request and can be anything.
 */
export interface Game<State = unknown, Move = unknown, Setup = unknown, Options = unknown, View = unknown> {
  readonly kind: string;
  readonly seats: { readonly min: number; readonly max: number };
  /** How to write a move, in a sentence or two for the reference. */
  readonly notation?: string;
  /** Zod schemas. Without one for `options`, the game takes none. `view` only documents the API. */
  readonly schemas?: { readonly options?: $ZodType<Options>; readonly view?: $ZodType<View> };

  /** Settles all that the options leave to chance. Without it, the setup is the options. */
  setUp?(options: Options, world: World & { readonly seats: number }): Verdict<Setup>;
  /** The options as anyone may see them, defaults filled in. Without it, the setup is shown whole. */
  showOptions?(setup: Setup, viewer?: Viewer): Record<string, unknown>;
  /** Whether the options fix a position, hand or bag, which a rated game may not. */
  isPreset?(options: Options): boolean;
  /**
   * The oldest storage format that holds this setup: 1, the default, or 2. A version of yourmove that reads only
   * older formats refuses the match, where it would otherwise play it by the wrong rules.
   */
  storageFormat?(setup: Setup): number;
  start(setup: Setup, seats: number): State;

  /**
   * Reads a move for `world.seat`, whose turn it is. The move holds all that chance and word lists decided, since it is
   * never judged again. In a dry run it must not depend on anything that the seat may not see.
   */
  judge(state: State, text: string, world: World & { readonly dryRun: boolean }): Verdict<Move>;
  apply(state: State, move: Move): State;
  /** With `toMove`, the first of those seats. */
  turn(state: State): number;
  /**
   * The seats that may move now, in a game where several may at once. A move must then hold its seat, for `apply`.
   * A game with both this and `redeal` has no dry runs, since one could reveal the other seats' moves.
   */
  toMove?(state: State): readonly number[];
  /** How the game has ended by its own rules, if it has. */
  result(state: State): Result | null;
  /** Public, by seat, and better when higher. */
  scores?(state: State): readonly number[];

  /** The `state` field of the API: a JSON object. */
  view(state: State, viewer: Viewer): View;
  describe(step: Step<State, Move>, viewer: Viewer): Description;
  board(state: State, viewer: Viewer): string;

  /** In a game with secrets these are hints, best first, and only a seat to move may ask. */
  legalMoves?(state: State, world: World): readonly LegalMove[];
  /** False refuses `legal-moves` to everyone in a match with this setup. Bots still play. */
  allowsHints?(setup: Setup): boolean;
  /** An SVG document that anyone may see. */
  picture?(state: State): string;
  readonly record?: {
    readonly contentType: string;
    readonly extension: string;
    write(history: History<State, Move>, viewer: Viewer): string;
  };
  /** Import the bot's code in here, so that an ordinary move never loads it. */
  bot?(): Promise<Bot<State>>;
  /** Import the reviewer's code in here, likewise. */
  review?(): Promise<Reviewer<State, Move>>;

  /**
   * Marks a game with secrets, which has no takebacks. Gives a state in which all that these seats may not see is
   * dealt afresh, such that it tells nothing of how it really lay.
   */
  redeal?(state: State, seats: readonly number[], random: Random): State;
  /** The move that takes a seat out, on any turn, so that two or more others play on. */
  dropOut?(state: State, seat: number, world: World): Move;
  /** The reason for a draw that the seat to move may claim here, or that the last move allowed its maker to. */
  claimableDraw?(state: State): string | null;
  /** False makes it a draw when this seat's opponent resigns or runs out of time. */
  couldWin?(state: State, seat: number): boolean;
  /** The move that running out of time counts as, where the turn is a formality, such as accepting the last word. */
  moveOnTimeout?(state: State, seat?: number): string | null;
  /**
   * The final reckoning of a match that is ended from outside the game's rules, as by resignation, time or agreement:
   * a step to apply first, if any. It settles what is shown, and does not change who wins.
   */
  conclude?(state: State, world: World): Move | null;
  /**
   * The last step of a match whose clock has overtime. Given by seat how long each ran past zero, it gives the step
   * that charges for it, or null if nothing is due. That is applied after the game's own ending or after `conclude`.
   * If the game ended by its own rules, `result` is then asked again, and may name another winner.
   */
  chargeOvertime?(state: State, overtimeMs: readonly number[]): Move | null;
}
