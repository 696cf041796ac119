import { LIMITS } from '../../limits.ts';
import { excerpt, withCommas } from '../../text.ts';
import { accept, type Refusal, refuse, type Verdict } from '../../verdict.ts';
import { writeSan, writeUci } from './notation/algebraic.ts';
import { initialPosition, writeFen } from './notation/fen.ts';
import { textBoard } from './notation/text-board.ts';
import { judgeEntry, NO_CHESS, readRecords, tagsOf } from './records/games.ts';
import { translated } from './records/language.ts';
import type { Entry, GameRecord } from './records/record.ts';
import { startingPosition } from './records/starting-position.ts';
import { announce } from './referee/announce.ts';
import type { Leniency } from './referee/judge.ts';
import { type ChessEnding, endingOf } from './rules/endings.ts';
import type { Move } from './rules/move.ts';
import { Position } from './rules/position.ts';
import { advance, type ChessState, SEVENTY_FIVE_MOVES, startFrom } from './rules/state.ts';

export interface ChessReplayOptions {
  /** `stop`, the default, ends a game at its first refusal; `skip` goes on with the same player to move. */
  readonly onIllegal?: 'stop' | 'skip' | undefined;
  /** Gives every move with its message and position. */
  readonly steps?: boolean | undefined;
  /** Lifts the limits on games, steps and refusals, which are there to keep a reply small. */
  readonly unlimited?: boolean | undefined;
  /** Called after each game with the number replayed so far. */
  readonly onProgress?: ((games: number) => void) | undefined;
}

export interface ReplayedStep {
  readonly line: number;
  readonly san: string;
  readonly uci: string;
  readonly message: string;
  readonly fen: string;
  readonly board: string;
}

export interface ReplayRefusal extends Pick<Refusal, 'code' | 'detail' | 'square' | 'candidates'> {
  readonly line: number;
  readonly input: string;
  /** How many moves were played before it. */
  readonly plies: number;
}

export interface ReplayedGame {
  readonly tags: Record<string, string>;
  readonly plies: number;
  /** The last position reached; the ordinary start for a game whose own was refused. */
  readonly fen: string;
  readonly ending: ChessEnding | null;
  readonly refusals: ReplayRefusal[];
  readonly steps?: ReplayedStep[];
}

/** How many more of each the reply may hold. */
interface Allowance {
  games: number;
  steps: number;
  refusals: number;
}

const refusalAt = ({ line, text }: Entry, { ok: _, ...refusal }: Refusal, plies: number): ReplayRefusal => ({
  line,
  input: excerpt(text),
  plies,
  ...refusal,
});

const stepAt = (line: number, before: Position, move: Move, after: ChessState): ReplayedStep => ({
  line,
  san: writeSan(before, move),
  uci: writeUci(before, move),
  message: announce(before, move, after),
  fen: writeFen(after.position),
  board: textBoard(after.position),
});

/** Making a position costs more than judging a move, so a replay goes round as many as one state can remember. */
function positionRing(): (ply: number) => Position {
  const positions: Position[] = [];
  return (ply) => (positions[ply % (SEVENTY_FIVE_MOVES + 1)] ??= new Position());
}

function replayGame(
  record: GameRecord,
  leniency: Leniency,
  options: ChessReplayOptions,
  allowance: Allowance,
  spareAt: (ply: number) => Position,
): ReplayedGame {
  const { position: start, tag } = startingPosition(record);
  const refusals = start.ok ? [] : [refusalAt(tag, start, 0)];
  const steps: ReplayedStep[] = [];
  let state = startFrom(start.ok ? start.value : initialPosition());
  let plies = 0;
  for (const entry of start.ok ? translated(record.moves, start.value, leniency) : []) {
    const { position } = state;
    const move = judgeEntry(position, entry, leniency);
    if (move.ok) {
      state = advance(state, move.value, spareAt(plies));
      plies++;
      if (options.steps) steps.push(stepAt(entry.line, position, move.value, state));
    } else {
      refusals.push(refusalAt(entry, move, plies));
      if (options.onIllegal !== 'skip') break;
    }
    if (steps.length > allowance.steps || refusals.length > allowance.refusals) break;
  }
  return {
    tags: tagsOf(record),
    plies,
    fen: writeFen(state.position),
    ending: endingOf(state),
    refusals,
    ...(options.steps && { steps }),
  };
}

function refuseOverflow({ games, steps, refusals }: Allowance): Refusal | null {
  const most = withCommas(LIMITS.stepsPerReply);
  if (games < 0) return refuse('too-large', `A file may hold at most ${withCommas(LIMITS.gamesPerFile)} games`);
  if (steps < 0)
    return refuse('too-large', `A reply may hold at most ${most} steps: send fewer games, or ask for no steps`);
  return refusals < 0 ? refuse('too-large', `A reply may hold at most ${most} refusals: send a shorter file`) : null;
}

/** Replays a move list or a PGN file, in any common encoding, and says of each refused move where it is and why. */
export function replayChess(
  file: Uint8Array | string,
  options: ChessReplayOptions = {},
): Verdict<{ games: ReplayedGame[] }> {
  const { records, leniency } = readRecords(file);
  const allowance: Allowance = options.unlimited
    ? { games: Infinity, steps: Infinity, refusals: Infinity }
    : { games: LIMITS.gamesPerFile, steps: LIMITS.stepsPerReply, refusals: LIMITS.stepsPerReply };
  const games: ReplayedGame[] = [];
  const spareAt = positionRing();
  for (const record of records) {
    const game = replayGame(record, leniency, options, allowance, spareAt);
    allowance.games--;
    allowance.steps -= game.steps?.length ?? 0;
    allowance.refusals -= game.refusals.length;
    const overflow = refuseOverflow(allowance);
    if (overflow) return overflow;
    games.push(game);
    options.onProgress?.(games.length);
  }
  return games.length > 0 ? accept({ games }) : NO_CHESS;
}
