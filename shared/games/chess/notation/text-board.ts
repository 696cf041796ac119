import { letterOf } from '../rules/piece.ts';
import type { Position } from '../rules/position.ts';
import { FILES, RANKS_DOWNWARDS, squareAt } from '../rules/square.ts';

const FILE_LABELS = '  A B C D E F G H';

export function textBoard(position: Position): string {
  const rows = RANKS_DOWNWARDS.map((rank) =>
    [rank + 1, ...FILES.map((file) => letterOf(position.pieceAt(squareAt(file, rank)))), rank + 1].join(' '),
  );
  return [FILE_LABELS, ...rows, FILE_LABELS].join('\n');
}
