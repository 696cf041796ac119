import { describe, expect, it } from 'vitest';
import { ChessPosition } from '../../../../shared/games/chess/index.ts';
import { positionFrom } from '../../../../shared/games/chess/notation/fen.ts';
import { hasMatingMaterial } from '../../../../shared/games/chess/rules/endings.ts';
import { BLACK, WHITE } from '../../../../shared/games/chess/rules/piece.ts';
import { distance, isDark, RANKS_DOWNWARDS, SQUARES } from '../../../../shared/games/chess/rules/square.ts';
import { after, fromFen } from './diagram.ts';

const SHUFFLE = 'Nf3 Nf6 Ng1 Ng8 ';

describe('a game ends by itself', () => {
  it.each([
    ['7k/8/6K1/8/8/8/8/5Q2 w - - 0 1', 'Qf8', 'checkmate'],
    ['7k/8/6K1/8/8/8/8/5Q2 w - - 0 1', 'Qf7', 'stalemate'],
    ['7k/8/8/8/8/8/r7/KN6 w - - 0 1', 'Kxa2', 'insufficient-material'],
    ['5b1k/8/8/8/8/8/8/K1B5 w - - 0 1', '', 'insufficient-material'],
    ['4b2k/8/8/8/8/8/8/K1B5 w - - 0 1', '', null],
    ['7k/8/8/8/8/8/8/KNN5 w - - 0 1', '', null],
    ['7k/8/8/8/8/8/R7/K7 w - - 148 90', 'Rb2', null],
    ['7k/8/8/8/8/8/R7/K7 w - - 149 90', 'Rb2', 'seventy-five-moves'],
    ['7k/8/6K1/8/8/8/8/R7 w - - 149 90', 'Ra8', 'checkmate'],
  ])('%s, then %j: %s', (fen, moves, ending) => expect(after(moves, fromFen(fen)).ending).toBe(ending));

  it('on the fifth time that a position stands', () => {
    expect([3, 4].map((times) => after(SHUFFLE.repeat(times)).ending)).toEqual([null, 'fivefold-repetition']);
  });
});

describe('a draw may be claimed', () => {
  it('on the third time that a position stands', () => {
    expect([1, 2].map((times) => after(SHUFFLE.repeat(times)).claimable)).toEqual([null, 'threefold-repetition']);
  });

  it('after fifty moves without a capture or a pawn move', () => {
    const position = fromFen('7k/8/8/8/8/8/R6P/K7 w - - 99 90');
    expect(['', 'Rb2', 'h3'].map((move) => after(move, position).claimable)).toEqual([null, 'fifty-moves', null]);
  });

  it('but not once mate is given', () => {
    expect(after('Ra8', fromFen('7k/8/6K1/8/8/8/8/R7 w - - 99 90')).claimable).toBeNull();
  });

  it('counting a position with a legal en passant capture as a different one', () => {
    expect(after(`e4 a6 e5 d5 ${SHUFFLE.repeat(2)}`).claimable).toBeNull();
    expect(after(`e4 e5 ${SHUFFLE.repeat(2)}`).claimable).toBe('threefold-repetition');
  });

  it('counting a position with other castling rights as a different one', () => {
    expect(after(`e4 e5 ${'Ke2 Ke7 Ke1 Ke8 '.repeat(2)}`).claimable).toBeNull();
  });
});

it.each([
  ['a bare king', 'q6k/8/8/8/8/8/8/1K6', false],
  ['a pawn', '7k/8/8/8/8/8/P7/1K6', true],
  ['a knight against a queen', 'q6k/8/8/8/8/8/8/1KN5', false],
  ['a knight against a rook', 'r6k/8/8/8/8/8/8/1KN5', true],
  ['two knights', '7k/8/8/8/8/8/8/1KNN4', true],
  ['a bishop against a rook', 'r6k/8/8/8/8/8/8/1KB5', false],
  ['a bishop against a pawn', '7k/p7/8/8/8/8/8/1KB5', true],
  ['a bishop against one of the other colour', 'b6k/8/8/8/8/8/8/1KB5', true],
  ['a knight against a bishop', 'b6k/8/8/8/8/8/8/1KN5', true],
  ['a knight against a pawn', '7k/p7/8/8/8/8/8/1KN5', true],
  ['a knight against two queens', 'qq5k/8/8/8/8/8/8/2KN4', false],
  ['a knight and a bishop', '7k/8/8/8/8/8/8/1KNB4', true],
  ['a bishop against a knight', 'n6k/8/8/8/8/8/8/1KB5', true],
  ['a bishop against one of its colour', '1b5k/8/8/8/8/8/8/1KB5', false],
  ['bishops of one colour against a queen and a rook', 'q4r1k/8/8/8/8/8/8/1KB1B3', false],
  ['bishops of both colours', '7k/8/8/8/8/8/8/1KBB4', true],
  ['a rook', '7k/8/8/8/8/8/8/1KR5', true],
])('whether %s could mate, for either side', (_, placement, could) => {
  const swapCase = (letter: string) => (letter < 'a' ? letter.toLowerCase() : letter.toUpperCase());
  const mirrored = placement.split('/').reverse().join('/').replace(/[a-z]/gi, swapCase);
  expect(hasMatingMaterial(positionFrom(`${placement} w`), WHITE)).toBe(could);
  expect(hasMatingMaterial(positionFrom(`${mirrored} b`), BLACK)).toBe(could);
});

/** Whether White's one piece can stand so that it mates in a corner, with Black's one piece beside its king. */
function hasMate(own: string, enemy: string, fits: (ownSquare: number, enemySquare: number) => boolean): boolean {
  const corner = 56;
  const around = (steps: number) => SQUARES.filter((square) => distance(corner, square) === steps);
  return around(2).some((king) =>
    around(1).some((blocker) =>
      SQUARES.filter((square) => fits(square, blocker)).some((square) => {
        const board = Object.assign(
          Array(64).fill('1'),
          { [square]: own },
          { [king]: 'K', [corner]: 'k', [blocker]: enemy },
        );
        const rows = RANKS_DOWNWARDS.map((rank) => board.slice(8 * rank, 8 * rank + 8).join(''));
        const position = ChessPosition.fromFen(`${rows.join('/')} b`);
        return position.ok && position.value.ending === 'checkmate';
      }),
    ),
  );
}

it.each([...'NB'].flatMap((own) => [...'qrbnp'].map((enemy) => [own, enemy])))(
  '%s against %s could mate just if some position is mate',
  (own, enemy) => {
    // The two stand on different colours, which matters only to a pair of bishops.
    const position = positionFrom(`7k/8/${enemy}7/8/8/8/8/1K${own}5 w`);
    const fits = (one: number, other: number) => own + enemy !== 'Bb' || isDark(one) !== isDark(other);
    expect(hasMatingMaterial(position, WHITE)).toBe(hasMate(own, enemy, fits));
  },
);
