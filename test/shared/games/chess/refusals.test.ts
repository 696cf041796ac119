import { describe, expect, it } from 'vitest';
import { ChessPosition } from '../../../../shared/games/chess/index.ts';
import { after, diagram, fromFen, refused } from './diagram.ts';

function expectRefusal(position: ChessPosition, move: string, code: string, square?: string): void {
  const refusal = refused(position.play(move));
  expect({ code: refusal.code, square: refusal.square }).toEqual({ code, square });
  expect(refusal.detail).toMatch(/^.+ is invalid, .+\. You're still in charge$/);
  if (square) expect(refusal.detail).toContain(square.toUpperCase());
}

describe('from the initial position', () => {
  it.each([
    ['hello', 'unreadable-move', undefined],
    ['', 'unreadable-move', undefined],
    ['e2e9', 'unreadable-move', undefined],
    ['--', 'unreadable-move', undefined],
    ['Z0', 'unreadable-move', undefined],
    ['e3e4', 'no-piece', 'e3'],
    ['Nf1e3', 'no-piece', 'f1'],
    ['Ncd2', 'no-piece', undefined],
    ['e7e5', 'not-your-piece', 'e7'],
    ['O-O', 'cannot-castle', 'f1'],
    ['e1c1', 'cannot-castle', 'd1'],
    ['b1b3', 'wrong-pattern', 'b1'],
    ['B1B3', 'wrong-pattern', 'b1'],
    ['e2d3', 'wrong-pattern', 'e2'],
    ['e5', 'wrong-pattern', 'e2'],
    ['e2e2', 'wrong-pattern', 'e2'],
    ['e2e4q', 'wrong-pattern', 'e2'],
    ['a1a4', 'path-blocked', 'a2'],
    ['Bc4', 'path-blocked', 'e2'],
    ['g1e2', 'own-piece', 'e2'],
  ])('%j is %s', (move, code, square) => expectRefusal(ChessPosition.initial(), move, code, square));

  it('words a refusal in full', () => {
    expect(refused(ChessPosition.initial().play('e7e5')).detail).toBe(
      "E7 -> E5 is invalid, Black Pawn is not yours. You're still in charge",
    );
  });

  it('quotes only the start of a long input', () => {
    expect(refused(ChessPosition.initial().play('x'.repeat(10_000))).detail.length).toBeLessThan(200);
  });
});

it('lists the moves that an ambiguous one could be', () => {
  expect(fromFen('4k3/8/8/8/8/8/8/1N2KN2 w - - 0 1').play('Nd2')).toMatchObject({
    code: 'ambiguous-move',
    candidates: ['Nbd2', 'Nfd2'],
  });
});

it('names what stands ahead of a pawn', () => expectRefusal(after('e4 e5'), 'e4e5', 'path-blocked', 'e5'));

it('asks what a pawn becomes', () => {
  expectRefusal(fromFen('7k/P7/8/8/8/8/8/4K3 w - - 0 1'), 'a7a8', 'promotion-required', 'a8');
});

describe("the king's safety", () => {
  const pinned = diagram(`
    . . . . k r . .
    . . . . . . . .
    . . . . . . . .
    b . . . . . . .
    . . . . . . . .
    . . N . . . . .
    . . . . . . . .
    . . . . K . N .`);

  it('names the piece that pins', () => expectRefusal(pinned, 'Ne4', 'pinned', 'a5'));
  it('names the piece that guards a square', () => expectRefusal(pinned, 'Kf1', 'into-check', 'f8'));

  const checked = diagram(`
    k . . . r . . .
    . . . . . . . .
    . . . . . . . .
    . . . . . . . .
    . . . . . . . .
    . . . . . . . .
    . . . . K . . P
    . . . . . . . .`);

  it('names the piece that checks', () => expectRefusal(checked, 'h3', 'in-check', 'e8'));
  it('does not let the king retreat along the line of check', () => expectRefusal(checked, 'Ke1', 'into-check', 'e8'));

  const both = fromFen('k3r3/8/8/b7/8/2N5/8/4K3 w - - 0 1');

  it('blames the check that is ignored before the pin', () => expectRefusal(both, 'Nb5', 'in-check', 'e8'));
  it('blames the pin when the check is answered', () => expectRefusal(both, 'Ne4', 'pinned', 'a5'));

  it('sees a rank opened by en passant', () => {
    const position = diagram(
      `
      . . . . . . . k
      . . . p . . . .
      . . . . . . . .
      K . . . P . . r
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .`,
      'b - - 0 1',
    );
    expectRefusal(after('d5', position), 'e5d6', 'pinned', 'h5');
  });
});

describe('castling', () => {
  it.each([
    ['4k3/8/8/8/8/8/8/4K2R w - - 0 1', /no right/, undefined],
    ['1k2r3/8/8/8/8/8/8/4K2R w K - 0 1', /out of check/, 'e8'],
    ['1k3r2/8/8/8/8/8/8/4K2R w K - 0 1', /through check on F1/, 'f8'],
    ['1k4r1/8/8/8/8/8/8/4K2R w K - 0 1', /into check on G1/, 'g8'],
  ])('in %s is refused: %s', (fen, cause, square) => {
    expectRefusal(fromFen(fen), 'e1g1', 'cannot-castle', square);
    expect(refused(fromFen(fen).play('O-O')).detail).toMatch(cause);
  });

  it('stays refused after the rook has come back', () => {
    expectRefusal(after('Rh2 Kd8 Rh1 Ke8', fromFen('4k3/8/8/8/8/8/8/4K2R w K - 0 1')), 'O-O', 'cannot-castle');
  });
});
