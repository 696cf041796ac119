import { type Move, NULL_MOVE, promotionOf } from '../rules/move.ts';
import { kindOf } from '../rules/piece.ts';
import type { Position } from '../rules/position.ts';
import { NOWHERE, type Square } from '../rules/square.ts';
import { type ChessState, FIFTY_MOVES } from '../rules/state.ts';
import type { Evaluator } from './evaluation.ts';
import { HistoryTable, isQuiet, KILLER, LOSING_CAPTURE, Ply } from './ply.ts';
import { EVERY_MOVE, hasNonPawnMaterial, isFarAhead, moveLimitFor, reductionFor } from './pruning.ts';
import { MATE, MATE_THRESHOLD, MOST_PLIES, negated, shiftMateScore } from './score.ts';
import { EXACT, hashOf, LOWER_BOUND, TranspositionTable, UPPER_BOUND } from './transposition-table.ts';
import { PIECE_VALUES } from './weights.ts';

export interface SearchOptions {
  readonly evaluator: Evaluator;
  readonly nodes: number;
  readonly depth: number;
  /** Each position is misjudged by up to this many centipawns, in a way that `seed` decides. */
  readonly noise: number;
  readonly seed: number;
  /** Judges the end of a line as it stands, whatever can be taken there. */
  readonly skipsQuiescence: boolean;
  isOutOfTime(): boolean;
  /** Where the score matters too, a forced move is searched in full, and only a third occurrence repeats the past. */
  readonly isAnalysis?: boolean;
  /** A move to leave out, which must not be the only one. */
  readonly excluded?: Move;
  /** What earlier searches have learnt. */
  readonly table?: TranspositionTable;
}

export interface SearchResult {
  readonly move: Move;
  /** In centipawns, for the side to move. */
  readonly score: number;
  /** The play that the search expects, from `move` on. */
  readonly line: readonly Move[];
  readonly nodes: number;
}

const NODES_PER_CLOCK_CHECK = 1_024;
const DELTA_MARGIN = 180;

/** The hashes of the game's earlier positions, latest first, with NaN for one that it is no draw to reach again. */
function pastHashesOf(state: ChessState, { isAnalysis }: SearchOptions): number[] {
  const hashes: number[] = [];
  for (let earlier = state.previous; earlier; earlier = earlier.previous) hashes.push(hashOf(earlier.position));
  return hashes.map((hash, index) => (!isAnalysis || hashes.includes(hash, index + 1) ? hash : Number.NaN));
}

/** Iterative deepening over a principal-variation search. */
class Search {
  private readonly options: SearchOptions;
  private readonly table: TranspositionTable;
  private readonly history = new HistoryTable();
  private readonly plies: Ply[] = [];
  private readonly pastHashes: readonly number[];
  private nodes = 0;
  private stopped = false;
  private bestMove = NULL_MOVE;
  private bestScore = 0;

  constructor(state: ChessState, options: SearchOptions) {
    this.options = options;
    this.table = options.table ?? new TranspositionTable(options.nodes);
    this.plies.push(new Ply(state.position));
    this.pastHashes = pastHashesOf(state, options);
  }

  run(): SearchResult {
    const root = this.plies[0]!;
    for (let depth = 1; depth <= this.options.depth && !this.stopped; depth++) {
      this.search(0, depth, -MATE, MATE, false);
      const isForced = root.list.length === 1 && !this.options.isAnalysis;
      // Pruning can hide a shorter mate for a few more plies.
      if (isForced || depth > 2 * (MATE - Math.abs(this.bestScore)) + 2) break;
    }
    const line = this.table.lineFrom(root.position, this.bestMove);
    return { move: this.bestMove, score: this.bestScore, line, nodes: this.nodes };
  }

  /** Negamax with alpha-beta. `height` counts plies from the root, and `depth` those left to search. */
  private search(height: number, depth: number, alpha: number, beta: number, allowsNullMove: boolean): number {
    const { table } = this;
    const ply = this.plies[height]!;
    const { position } = ply;
    const checker = position.checker();
    const inCheck = checker !== NOWHERE;
    ply.hash = hashOf(position);
    if (height > 0) {
      if (this.isDrawn(height, inCheck)) return 0;
      // A check is searched a ply deeper, so that no line ends in the middle of an attack.
      if (inCheck) depth++;
      if (depth <= 0 || height >= MOST_PLIES) return this.quiescence(height, alpha, beta, checker);
      // No mate from here can be shorter than the one already found.
      if (alpha >= MATE - height) return alpha;
    }

    // A zero window asks only whether a move beats the best so far, so stored scores and pruning may answer it.
    const isZeroWindow = beta - alpha === 1;
    const slot = table.slotOf(ply.hash);
    const isHit = table.hashes[slot] === ply.hash;
    if (isHit && isZeroWindow && table.depths[slot]! >= depth) {
      const score = shiftMateScore(table.scores[slot]!, negated(height));
      if (table.bounds[slot]! & (score >= beta ? LOWER_BOUND : UPPER_BOUND)) return score;
    }
    const hashMove = isHit ? table.moves[slot]! : NULL_MOVE;

    let moveLimit = EVERY_MOVE;
    if (isZeroWindow && !inCheck && Math.abs(beta) < MATE_THRESHOLD) {
      const staticScore = this.evaluate(position, alpha, beta);
      if (staticScore >= beta && hasNonPawnMaterial(position)) {
        if (isFarAhead(staticScore - beta, depth)) return staticScore;
        if (allowsNullMove && depth >= 2 && this.nullMoveScore(height, depth, beta) >= beta) return beta;
      }
      moveLimit = moveLimitFor(alpha - staticScore, depth);
    }

    if (ply.list.fill(position, true, checker).length === 0) return inCheck ? height - MATE : 0;
    if (height === 0) ply.exclude(this.options.excluded);
    ply.scoreMoves(height === 0 ? this.bestMove : hashMove, this.history);
    return this.tryMoves(height, depth, alpha, beta, inCheck, moveLimit);
  }

  /** Tries a ply's moves in order. Quiet ones are reduced when they come late, and pruned from `moveLimit` on. */
  private tryMoves(
    height: number,
    depth: number,
    alpha: number,
    beta: number,
    inCheck: boolean,
    moveLimit: number,
  ): number {
    const ply = this.plies[height]!;
    const { position } = ply;
    const isZeroWindow = beta - alpha === 1;
    let best = -MATE;
    let bestMove = NULL_MOVE;
    let bound = UPPER_BOUND;
    for (let index = 0; index < ply.list.length && best < beta; index++) {
      const move = ply.pick(index);
      const next = this.makeMove(height, move);
      const isPrunable =
        index > 0 && !inCheck && ply.priorities[index]! < KILLER && isQuiet(position, move) && !next.isCheck();
      if (isPrunable && index >= moveLimit && best > -MATE_THRESHOLD) continue;

      // Each search is made only if the cheaper one before it says that the move may be the best so far.
      const reduction = isPrunable ? reductionFor(depth, index, isZeroWindow) : 0;
      let score = alpha + 1;
      if (reduction > 0) score = this.searchChild(height, depth - 1 - reduction, alpha, alpha + 1);
      if (score > alpha && index > 0 && !isZeroWindow) score = this.searchChild(height, depth - 1, alpha, alpha + 1);
      if (score > alpha) score = this.searchChild(height, depth - 1, alpha, beta);
      // An interrupted score is worthless, but the search goes on until it has some move to play.
      if (this.stopped && this.bestMove !== NULL_MOVE) return 0;

      best = Math.max(best, score);
      if (score <= alpha) continue;
      alpha = score;
      bestMove = move;
      bound = score >= beta ? LOWER_BOUND : EXACT;
      if (score >= beta && isQuiet(position, move)) ply.recordCutoff(index, depth, this.history);
      if (height === 0) {
        this.bestMove = move;
        this.bestScore = score;
      }
    }
    // The root's score is not its own if a move was left out.
    const isPartial = height === 0 && this.options.excluded !== undefined;
    if (!isPartial) this.table.store(ply.hash, bestMove, shiftMateScore(best, height), depth, bound);
    return best;
  }

  /** Null-move pruning: a position that reaches beta even after a pass needs no full search. */
  private nullMoveScore(height: number, depth: number, beta: number): number {
    this.makeMove(height, NULL_MOVE);
    return this.searchChild(height, depth - 3 - (depth >> 2), beta - 1, beta, false);
  }

  /** The score of the move just made, for the side that made it. */
  private searchChild(height: number, depth: number, alpha: number, beta: number, allowsNullMove = true): number {
    return negated(this.search(height + 1, depth, negated(beta), negated(alpha), allowsNullMove));
  }

  /** Plays out the captures, so that no position is judged in the middle of an exchange. */
  private quiescence(height: number, alpha: number, beta: number, checker: Square): number {
    const ply = this.plies[height]!;
    const { position } = ply;
    const inCheck = checker !== NOWHERE;
    const mustStop = height >= MOST_PLIES || this.options.skipsQuiescence || this.stopped;
    if (mustStop) return this.evaluate(position, alpha, beta);
    const staticScore = inCheck ? height - MATE : this.evaluate(position, alpha, beta);
    // Stand pat: unless in check, the side to move need not capture at all.
    if (staticScore >= beta) return staticScore;
    const { length } = ply.list.fill(position, inCheck, checker);
    ply.scoreMoves(NULL_MOVE, this.history);
    let best = staticScore;
    for (let index = 0; index < length && best < beta; index++) {
      const move = ply.pick(index);
      const isUnpromising = inCheck ? isQuiet(position, move) : ply.priorities[index]! < LOSING_CAPTURE;
      if (isUnpromising && best > -MATE_THRESHOLD) break;
      // Delta pruning: even with a margin, this capture cannot reach alpha.
      const gain = PIECE_VALUES[kindOf(position.victimOf(move))]!;
      if (!inCheck && !promotionOf(move) && staticScore + gain + DELTA_MARGIN < alpha) continue;
      const next = this.makeMove(height, move);
      best = Math.max(
        best,
        negated(this.quiescence(height + 1, negated(beta), negated(Math.max(alpha, best)), next.checker())),
      );
    }
    return best;
  }

  private makeMove(height: number, move: Move): Position {
    const { plies, options } = this;
    if (plies.length === height + 1) plies.push(new Ply());
    this.nodes++;
    if (this.nodes >= options.nodes || (this.nodes % NODES_PER_CLOCK_CHECK === 0 && options.isOutOfTime())) {
      this.stopped = true;
    }
    const next = plies[height + 1]!.position.setAfter(plies[height]!.position, move);
    // Nothing before a pass counts as repeated.
    if (move === NULL_MOVE) next.halfmoveClock = 0;
    return next;
  }

  /** One repetition is scored as a draw, since whoever could repeat once can do so again. */
  private isDrawn(height: number, inCheck: boolean): boolean {
    const { position, hash, list } = this.plies[height]!;
    if (position.halfmoveClock >= FIFTY_MOVES) return !inCheck || list.fill(position, true).length > 0;
    for (let back = 4; back <= position.halfmoveClock; back += 2) {
      const earlier = back <= height ? this.plies[height - back]!.hash : this.pastHashes[back - height - 1];
      if (earlier === hash) return true;
    }
    return false;
  }

  private evaluate(position: Position, alpha: number, beta: number): number {
    const { evaluator, noise, seed } = this.options;
    const score = evaluator.evaluate(position, alpha, beta);
    if (noise === 0) return score;
    // Noise comes from the hash, so that a position scores the same however it is reached.
    return score + ((Math.imul(hashOf(position) ^ seed, 0x2c1b3c6d) >>> 12) % (2 * noise + 1)) - noise;
  }
}

/** The best move found within the limits, in a position that has one. */
export const search = (state: ChessState, options: SearchOptions): SearchResult => new Search(state, options).run();
