import { MoveList } from './legal-moves.ts';
import { Position } from './position.ts';

/** How many lines of play are `depth` plies long: the standard check of a move generator. */
export function perft(start: Position, depth: number): number {
  const plies = Array.from({ length: depth }, () => ({ list: new MoveList(), next: new Position() }));
  function count(position: Position, left: number): number {
    const { list, next } = plies[left - 1]!;
    const { moves, length } = list.fill(position, true);
    if (left === 1) return length;
    let lines = 0;
    for (let index = 0; index < length; index++) lines += count(next.setAfter(position, moves[index]!), left - 1);
    return lines;
  }
  return depth === 0 ? 1 : count(start, depth);
}
