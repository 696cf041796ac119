import { Chess as ChessJs } from 'chess.js';
import { Chess } from 'chessops/chess';
import { makeFen, parseFen } from 'chessops/fen';
import { makeSan } from 'chessops/san';
import { makeUci, parseUci } from 'chessops/util';
import { describe, expect, it } from 'vitest';
import { ChessPosition } from '../../../../shared/games/chess/index.ts';
import { INITIAL_FEN, positionFrom } from '../../../../shared/games/chess/notation/fen.ts';
import { judge } from '../../../../shared/games/chess/referee/judge.ts';
import { chess960Fen } from '../../../../shared/games/chess/rules/chess960.ts';
import { legalMoves } from '../../../../shared/games/chess/rules/legal-moves.ts';
import { perft } from '../../../../shared/games/chess/rules/perft.ts';
import { SQUARES, squareName } from '../../../../shared/games/chess/rules/square.ts';
import { pick, seededRandom } from '../../../../shared/random.ts';
import { accepted, fromFen } from './diagram.ts';

describe('perft gives the published counts', () => {
  it.each([
    [INITIAL_FEN, 5, 4_865_609],
    ['r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1', 4, 4_085_603],
    ['8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1', 5, 674_624],
    ['r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1', 4, 422_333],
    ['rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ - 1 8', 4, 2_103_487],
    ['r4rk1/1pp1qppp/p1np1n2/2b1p1B1/2B1P1b1/P1NP1N2/1PP1QPPP/R4RK1 w - - 0 10', 3, 89_890],
    ['bqnb1rkr/pp3ppp/3ppn2/2p5/5P2/P2P4/NPP1P1PP/BQ1BNRKR w HFhf - 2 9', 4, 326_672],
  ])('%s', (fen, depth, leaves) => expect(perft(positionFrom(fen), depth)).toBe(leaves));
});

describe('seeded random games', () => {
  it('agree with chess.js at every ply', () => {
    const random = seededRandom(1);
    for (let game = 0; game < 3; game++) {
      const oracle = new ChessJs();
      let position = ChessPosition.initial();
      for (let ply = 0; ply < 200 && !position.ending; ply++) {
        const moves = position.legalMoves().map(({ san }) => san);
        expect(moves.toSorted()).toEqual(oracle.moves().toSorted());
        const san = pick(moves, random);
        oracle.move(san);
        position = accepted(position.play(san)).position;
        expect([position.fen, position.check]).toEqual([oracle.fen(), oracle.isCheck()]);
      }
    }
  });

  it('agree with chessops at every ply of Chess960', () => {
    const random = seededRandom(2);
    for (let game = 0; game < 12; game++) {
      let position = fromFen(chess960Fen(random(960)), true);
      const oracle = Chess.fromSetup(parseFen(position.fen).unwrap()).unwrap();
      for (let ply = 0; ply < 300 && !position.ending; ply++) {
        const moves = position.legalMoves();
        const expected = [...oracle.allDests()].flatMap(([from, dests]) =>
          [...dests].map((to) => makeUci({ from, to })),
        );
        expect([...new Set(moves.map(({ uci }) => uci.slice(0, 4)))].sort()).toEqual(expected.sort());
        const { uci, san } = moves.find((move) => move.san.startsWith('O-O')) ?? pick(moves, random);
        expect(san).toBe(makeSan(oracle, parseUci(uci)!));
        oracle.play(parseUci(uci)!);
        position = accepted(position.play(ply % 3 ? san : uci)).position;
        expect(position.fen).toBe(makeFen(oracle.toSetup()));
        expect(position.ending === 'insufficient-material').toBe(oracle.isInsufficientMaterial() && oracle.hasDests());
      }
    }
  });

  it('have a referee that accepts exactly the moves that are generated', () => {
    const random = seededRandom(3);
    let position = positionFrom('r3k2r/pPppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPpP/R3K2R w KQkq - 0 1');
    for (let ply = 0; ply < 25; ply++) {
      const typed = SQUARES.flatMap((from) => SQUARES.map((to) => squareName(from) + squareName(to)));
      const allowed = typed.flatMap((text) => {
        const move = judge(position, text);
        if (move.ok) return [move.value];
        return move.code === 'promotion-required'
          ? [...'qrbn'].map((kind) => accepted(judge(position, text + kind)))
          : [];
      });
      expect(new Set(allowed)).toEqual(new Set(legalMoves(position)));
      position = position.after(pick(legalMoves(position), random));
    }
  });
});

describe('Chess960', () => {
  it('numbers 960 different positions', () => {
    const fens = Array.from({ length: 960 }, (_, number) => chess960Fen(number));
    expect(new Set(fens).size).toBe(960);
    expect([fens[0]!.slice(0, 8), fens[518], fens[959]!.slice(0, 8)]).toEqual(['bbqnnrkr', INITIAL_FEN, 'rkrnnqbb']);
  });

  it('castles without moving the king', () => {
    const { uci, position } = accepted(fromFen('4k3/8/8/8/8/8/8/6KR w K - 0 1', true).play('O-O'));
    expect([uci, position.fen]).toEqual(['g1h1', '4k3/8/8/8/8/8/8/5RK1 b - - 1 1']);
  });

  it('does not castle with a rook that shields the king', () => {
    expect(fromFen('4k3/8/8/8/8/8/8/qRK5 w Q - 0 1', true).play('O-O-O')).toMatchObject({
      code: 'cannot-castle',
      square: 'a1',
    });
  });
});
