import { describe, expect, it } from 'vitest';
import { ChessPosition } from '../../../../shared/games/chess/index.ts';
import { accepted, after, fromFen, refused } from './diagram.ts';

describe('moves as people type them', () => {
  const spellings: [string, ChessPosition, string[]][] = [
    [
      'e4',
      after(''),
      ['e2e4', 'E2E4', 'e2-e4', 'e2 e4', 'e2 – e4', 'e2 to e4', 'E2 -> E4', ' e4 ', 'E4', 'Pe4', '1. e4', 'e4!?'],
    ],
    [
      'Nc3',
      after(''),
      ['b1c3', 'B1C3', 'B1c3', 'nc3', 'NC3', 'Nbc3', 'N1c3', 'Nb1-c3', '♘c3', '♞c3', 'Nc3 $1', 'Nc3 +/='],
    ],
    ['b4', after(''), ['B4', 'b2b4', 'B2B4', 'B2-B4']],
    ['Bb5+', after('e4 d5'), ['Bb5', 'bb5', 'BB5', 'Bb5ch', 'Bb5†', 'Bb5++', 'Bb5 check', 'Bf1–b5+']],
    ['exd5', after('e4 d5'), ['ed5', 'e4xd5', 'e4:d5', 'e×d5', 'ed5:', 'EXD5', 'Pxd5']],
    ['exd6', after('e4 a6 e5 d5'), ['ed6', 'e5d6', 'exd6 e.p.', 'exd6ep', 'exd6 (ep)', 'exd6 en passant']],
    ['O-O', fromFen('4k3/8/8/8/8/8/8/R3K2R w KQ - 0 1'), ['0-0', 'o-o', 'OO', 'O‑O', '0–0!', 'e1g1', 'e1h1', 'Ke1-g1']],
    ['O-O-O', fromFen('4k3/8/8/8/8/8/8/R3K2R w KQ - 0 1'), ['0-0-0', 'ooo', 'O—O—O', 'e1c1']],
    ['e8=N', fromFen('k7/4P3/8/8/8/8/8/4K3 w - - 0 1'), ['e7e8n', 'E7E8N', 'e8N', 'e8(N)', 'e8/N', 'e8=♘', 'e7-e8 N']],
  ];

  it.each(spellings)('%s', (san, position, texts) => {
    for (const text of texts) expect([text, accepted(position.play(text)).san]).toEqual([text, san]);
  });

  it('writes no more of the starting square than a legal twin needs', () => {
    expect(accepted(fromFen('4k3/8/8/b7/8/2N5/8/4K1N1 w - - 0 1').play('Nge2')).san).toBe('Ne2');
    const queens = fromFen('6k1/8/8/8/Q6Q/8/8/K6Q w - - 0 1');
    expect(['a4e4', 'h1e4', 'h4e4'].map((move) => accepted(queens.play(move)).san)).toEqual(['Qae4', 'Q1e4', 'Qh4e4']);
  });

  it('tells the b-pawn from the bishop', () => {
    const position = fromFen('4k3/1p1b4/2P5/8/8/8/8/4K3 b - - 0 1');
    expect(['bxc6', 'Bxc6'].map((move) => accepted(position.play(move)).uci)).toEqual(['b7c6', 'd7c6']);
  });
});

describe('an accepted move', () => {
  it.each([
    [after(''), 'e4', 'White Pawn goes from E2 to E4. Black player is in charge'],
    [
      after('e4 a6 e5 d5'),
      'exd6',
      'White Pawn goes from E5 to D6 and captures the Black Pawn en passant. Black player is in charge',
    ],
    [after('f3 e5 g4'), 'Qh4', 'Black Queen goes from D8 to H4. Checkmate, Black wins'],
    [
      fromFen('4k3/8/8/8/8/8/8/4K2R w K - 0 1'),
      'O-O',
      'White King goes from E1 to G1, castling kingside with the Rook on F1. Black player is in charge',
    ],
    [
      fromFen('7k/P7/8/8/8/8/8/4K3 w - - 0 1'),
      'a8Q',
      'White Pawn goes from A7 to A8 and is promoted to a Queen. Black King is in check. Black player is in charge',
    ],
    [
      fromFen('7k/8/6K1/8/8/8/8/5Q2 w - - 0 1'),
      'Qf7',
      'White Queen goes from F1 to F7. The game is drawn by stalemate',
    ],
  ])('is announced (%#)', (position, move, message) => expect(accepted(position.play(move)).message).toBe(message));

  it('shows on the text board', () => {
    expect(String(after('e2e4')).split('\n')).toEqual([
      '  A B C D E F G H',
      '8 r n b q k b n r 8',
      '7 p p p p p p p p 7',
      '6                 6',
      '5                 5',
      '4         P       4',
      '3                 3',
      '2 P P P P   P P P 2',
      '1 R N B Q K B N R 1',
      '  A B C D E F G H',
    ]);
  });

  it('is kept when a later one in the list is refused', () => {
    const { played, position, refusal } = ChessPosition.initial().playAll(['e4', 'e5', 'Ke3', 'Nf3']);
    expect([played.map(({ san }) => san), position.turn, refusal?.code]).toEqual([
      ['e4', 'e5'],
      'white',
      'wrong-pattern',
    ]);
  });
});

describe('FEN', () => {
  it.each([
    ['4k3/8/8/8/8/8/4K3 w - - 0 1', /8 ranks/],
    ['4k4/8/8/8/8/8/8/4K3 w - - 0 1', /rank 8 has 9/],
    ['4k3/8/8/8/8/8/8/4K2X w - - 0 1', /"X"/],
    ['4k3/8/8/8/8/8/8/4K3 x - - 0 1', /side to move/],
    ['4k3/8/8/8/8/8/8/4K3 w - e4 0 1', /en passant/],
    ['4k3/8/8/8/8/8/8/4K3 w - - -1 1', /count/],
    ['8/8/8/8/8/8/8/4K3 w - - 0 1', /Black King is missing/],
    ['4k3/8/8/8/8/8/8/K3K3 w - - 0 1', /more than one king/],
    ['4k3/8/8/8/8/8/4R3/4K3 w - - 0 1', /Black is in check from e2/],
    ['P3k3/8/8/8/8/8/8/4K3 w - - 0 1', /pawn stands on a8/],
    ['4k3/8/8/8/8/8/4P3/4K3 w K - 0 1', /no rook/],
    ['4k3/8/8/8/8/8/8/4K1R1 w K - 0 1', /Chess960/],
  ])('%s is refused: %s', (fen, reason) => {
    expect(refused(ChessPosition.fromFen(fen))).toMatchObject({
      code: 'invalid-position',
      detail: expect.stringMatching(reason),
    });
  });

  it('needs no more than the board and the side to move', () => {
    expect(fromFen('4k3/8/8/8/8/8/8/4K3 b').fen).toBe('4k3/8/8/8/8/8/8/4K3 b - - 0 1');
  });

  it('has an en passant square only when the capture is legal', () => {
    expect(after('e4').fen).toContain(' KQkq - ');
    expect(after('e4 a6 e5 d5').fen).toContain(' KQkq d6 ');
    expect(fromFen('7k/8/8/K2pP2r/8/8/8/8 w - d6 0 2').fen).toContain(' w - - ');
  });

  it('writes a file letter only for a rook that is not the outermost', () => {
    expect(fromFen('1r2k2r/8/8/8/8/8/8/4KR1R w Fhb - 0 1').fen).toContain(' w Fkq ');
  });
});
