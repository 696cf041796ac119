import { MoveList } from '../rules/legal-moves.ts';
import { type Move, NULL_MOVE, originOf, promotionOf, targetOf } from '../rules/move.ts';
import { EMPTY, kindOf, QUEEN } from '../rules/piece.ts';
import { Position } from '../rules/position.ts';
import { losesMaterial } from './exchange.ts';

/** Moves are tried in falling order of priority. Quiet ones lie between the killers and the losing captures. */
const HASH_MOVE = 1_000_000;
const CAPTURE = 100_000;
export const KILLER = 50_000;
export const LOSING_CAPTURE = -50_000;
const MOST_HISTORY = 16_384;

/** The history heuristic: how well each piece has done on each square when it moved there quietly. */
export class HistoryTable {
  private readonly scores = new Int32Array(15 * 64);

  scoreOf({ board }: Position, move: Move): number {
    return this.scores[board[originOf(move)]! * 64 + targetOf(move)]!;
  }

  reward(position: Position, move: Move, bonus: number): void {
    const decay = ((this.scoreOf(position, move) * Math.abs(bonus)) / MOST_HISTORY) | 0;
    this.scores[position.board[originOf(move)]! * 64 + targetOf(move)]! += bonus - decay;
  }
}

export const isQuiet = (position: Position, move: Move): boolean =>
  position.victimOf(move) === EMPTY && promotionOf(move) !== QUEEN;

/** One level of the search's stack: a position, and its moves in the order in which to try them. */
export class Ply {
  readonly position: Position;
  readonly list: MoveList = new MoveList();
  readonly priorities: Int32Array = new Int32Array(this.list.moves.length);
  hash = Number.NaN;
  /** The last two quiet moves that caused a cutoff at this level. */
  private killer: Move = NULL_MOVE;
  private olderKiller: Move = NULL_MOVE;

  constructor(position: Position = new Position()) {
    this.position = position;
  }

  exclude(move: Move | undefined): void {
    const { list } = this;
    const index = list.moves.subarray(0, list.length).indexOf(move ?? NULL_MOVE);
    if (index >= 0) list.moves[index] = list.moves[--list.length]!;
  }

  scoreMoves(hashMove: Move, history: HistoryTable): void {
    const { moves, length } = this.list;
    for (let index = 0; index < length; index++) {
      const move = moves[index]!;
      this.priorities[index] = move === hashMove ? HASH_MOVE : this.priorityOf(move, history);
    }
  }

  /** Brings the best of the untried moves to `index`. Most lines are cut short, so sorting would be waste. */
  pick(index: number): Move {
    const { priorities } = this;
    const { moves, length } = this.list;
    let best = index;
    for (let other = index + 1; other < length; other++) if (priorities[other]! > priorities[best]!) best = other;
    const move = moves[best]!;
    const priority = priorities[best]!;
    moves[best] = moves[index]!;
    priorities[best] = priorities[index]!;
    moves[index] = move;
    priorities[index] = priority;
    return move;
  }

  /** Learns that the quiet move at `index` caused a cutoff, and that those tried before it did not. */
  recordCutoff(index: number, depth: number, history: HistoryTable): void {
    const { position, list } = this;
    const bonus = Math.min(1_500, 16 * depth * depth);
    for (let tried = 0; tried <= index; tried++) {
      const move = list.moves[tried]!;
      if (isQuiet(position, move)) history.reward(position, move, tried === index ? bonus : -bonus);
    }
    if (list.moves[index] === this.killer) return;
    this.olderKiller = this.killer;
    this.killer = list.moves[index]!;
  }

  private priorityOf(move: Move, history: HistoryTable): number {
    const { position } = this;
    const promotion = promotionOf(move);
    if (promotion !== 0 && promotion !== QUEEN) return 2 * LOSING_CAPTURE;
    const victim = kindOf(position.victimOf(move));
    if (victim !== EMPTY || promotion !== 0) {
      // The most valuable victim first, then the least valuable attacker.
      const gain = 8 * (victim + promotion) - kindOf(position.board[originOf(move)]!);
      return promotion === 0 && losesMaterial(position, move) ? LOSING_CAPTURE + gain - 100 : CAPTURE + gain;
    }
    if (move === this.killer) return KILLER + 1;
    return move === this.olderKiller ? KILLER : history.scoreOf(position, move);
  }
}
