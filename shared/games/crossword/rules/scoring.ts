import type { Lexicon } from '../../../words/lexicon.ts';
import { writeWord } from '../../../words/spelling.ts';
import { letterOf, type Tile } from '../../../words/tiles.ts';
import { type Board, columnOf, lay, type Placement, rowOf, runThrough, type Square, squaresOf } from './board.ts';
import { premiumAt } from './premiums.ts';
import type { Variant } from './variant.ts';

export interface Word {
  /** In capitals, blanks too. */
  readonly letters: readonly Tile[];
  readonly points: number;
}

/** The words that a placement makes: the main word first, then the cross words. */
export function wordsMade(board: Board, placement: Placement, { layout, set }: Variant): Word[] {
  const size = layout.length;
  const after = lay(board, placement);

  function word(squares: readonly Square[]): Word {
    const letters: Tile[] = [];
    let points = 0;
    let multiplier = 1;
    for (const square of squares) {
      const tile = after[square];
      if (!tile) continue;
      const premium = board[square] ? undefined : premiumAt(rowOf(square, size), columnOf(square, size), layout);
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

export const bonusOf = ({ tiles }: Placement, { rackSize, bingoBonus }: Variant): number =>
  tiles.length === rackSize ? bingoBonus : 0;

export const scoreOf = (placement: Placement, words: readonly Word[], variant: Variant): number =>
  words.reduce((sum, { points }) => sum + points, bonusOf(placement, variant));

export const badWords = (words: readonly Word[], lexicon: Lexicon): string[] => [
  ...new Set(words.filter(({ letters }) => !lexicon.has(letters)).map(({ letters }) => writeWord(letters))),
];
