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

/** The words that a placement makes: the main word first, then the cross words. */
export function wordsMade(board: Board, placement: Placement, set: TileSet): Word[] {
  const after = lay(board, placement);

  function word(squares: readonly Square[]): Word {
    const letters: Tile[] = [];
    let points = 0;
    let multiplier = 1;
    for (const square of squares) {
      const tile = after[square];
      if (!tile) continue;
      const premium = board[square] ? undefined : premiumAt(rowOf(square), columnOf(square));
      letters.push(letterOf(tile));
      points += set.points(tile) * (premium?.letter ?? 1);
      multiplier *= premium?.word ?? 1;
    }
    return { letters, points: points * multiplier };
  }

  const main = runThrough(after, placement.start, placement.down);
  const crossWords = squaresOf(board, placement).map((square) => runThrough(after, square, !placement.down));
  return [main, ...crossWords].filter((run) => run.length > 1).map(word);
}

export const bingoBonus = ({ tiles }: Placement): number => (tiles.length === RACK_SIZE ? FULL_RACK_BONUS : 0);

export const scoreOf = (placement: Placement, words: readonly Word[]): number =>
  words.reduce((sum, { points }) => sum + points, bingoBonus(placement));

export const badWords = (words: readonly Word[], lexicon: Lexicon): string[] => [
  ...new Set(words.filter(({ letters }) => !lexicon.has(letters)).map(({ letters }) => writeWord(letters))),
];
