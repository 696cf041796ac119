import type { Lexicon } from '../../../words/lexicon.ts';
import { writeWord } from '../../../words/spelling.ts';
import { FULL_RACK_BONUS, letterOf, RACK_SIZE, type Tile, type TileSet } from '../../../words/tiles.ts';
import { type Board, columnOf, lay, type Placement, rowOf, runThrough, type Square, squaresOf } from './board.ts';
import { premiumAt } from './premiums.ts';

export interface Word {
  /** In capitals, blanks too. */
  readonly letters: readonly Tile[];
  readonly points: number;
}

/** The words that a placement makes: the one along its line first, then those that cross it. */
export function wordsMade(board: Board, placement: Placement, set: TileSet): Word[] {
  const after = lay(board, placement);
  const filled = squaresOf(board, placement);

  function word(squares: readonly Square[]): Word {
    let points = 0;
    let multiplier = 1;
    for (const square of squares) {
      const premium = board[square] ? undefined : premiumAt(rowOf(square), columnOf(square));
      points += set.points(after[square]!) * (premium?.letter ?? 1);
      multiplier *= premium?.word ?? 1;
    }
    return { letters: squares.map((square) => letterOf(after[square]!)), points: points * multiplier };
  }

  const along = runThrough(after, filled[0]!, placement.down);
  const crossing = filled.map((square) => runThrough(after, square, !placement.down));
  return [along, ...crossing].filter((run) => run.length > 1).map(word);
}

export const bonusFor = ({ tiles }: Placement): number => (tiles.length === RACK_SIZE ? FULL_RACK_BONUS : 0);

export const scoreOf = (placement: Placement, words: readonly Word[]): number =>
  words.reduce((sum, { points }) => sum + points, bonusFor(placement));

export const badWords = (words: readonly Word[], lexicon: Lexicon): string[] => [
  ...new Set(words.filter(({ letters }) => !lexicon.has(letters)).map(({ letters }) => writeWord(letters))),
];
