import { Chess } from 'chess.js';
import { describe, expect, it } from 'vitest';
import { ChessPosition } from '../../../../shared/games/chess/index.ts';
import { writeAnnotatedPgn } from '../../../../shared/games/chess/records/annotated-pgn.ts';
import { readGames } from '../../../../shared/games/chess/records/games.ts';
import { reviewChess } from '../../../../shared/games/chess/review/review.ts';
import { finish } from '../../../../shared/review/review.ts';
import { accepted, after, refused } from './diagram.ts';

const SCHOLAR = '1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 4. Qxf7#';

const gameOf = (pgn: string) => accepted([...readGames(pgn)][0]!);
const reviewOf = (pgn: string) => finish(reviewChess(gameOf(pgn)));
const from = (fen: string, moves: string) => `[FEN "${fen}"]\n\n${moves}`;
const scholar = reviewOf(SCHOLAR);

describe('a review', () => {
  it('finds the move that allows mate, and a legal line that does not', () => {
    const { moves, seats } = scholar;
    expect(moves[5]).toMatchObject({ seat: 1, move: 'g8f6', evaluation: 1000, verdict: 'blunder' });
    expect(moves[6]).toEqual({ seat: 0, move: 'h5f7', best: 'h5f7', evaluation: 1000, loss: 0, verdict: null });
    expect(moves[5]?.line?.[0]).toBe(moves[5]?.best);
    expect(after('e4 e5 Qh5 Nc6 Bc4').playAll(moves[5]?.line ?? []).refusal).toBeFalsy();
    expect(seats.map(({ blunders }) => blunders)).toEqual([0, 1]);
  });

  it("gives as loss the mover's drop in winning chances", () => {
    const chances = (ply: number) => 2 / (1 + Math.exp(-0.00368208 * scholar.moves[ply]!.evaluation)) - 1;
    for (const [ply, { seat, loss }] of [...scholar.moves.entries()].slice(1)) {
      expect(loss).toBeCloseTo((chances(ply - 1) - chances(ply)) * (seat === 0 ? 1 : -1), 2);
    }
  });

  it('is the same while another is under way, and reports progress up to the end', () => {
    const [reviewing, other] = [reviewChess(gameOf(SCHOLAR)), reviewChess(gameOf('1. e4 e5 2. Qh5'))];
    const shares: number[] = [];
    const review = finish(reviewing, (share) => {
      shares.push(share);
      other.next();
    });
    expect(review).toEqual(scholar);
    expect([shares, shares.at(-1)]).toEqual([shares.toSorted((one, next) => one - next), 1]);
  });

  it('blames a stalemate that throws away a win, and a win that is missed', () => {
    const [stalemate] = reviewOf(from('7k/8/6K1/8/8/8/8/5Q2 w - - 0 1', '1. Qf7')).moves;
    expect(stalemate).toMatchObject({ best: 'f1f8', evaluation: 0, verdict: 'blunder' });
    const [missed] = reviewOf(from('r3k3/p7/8/3N4/8/8/PP6/4K3 w - - 0 1', '1. Ke2')).moves;
    expect(missed).toMatchObject({ best: 'd5c7', verdict: 'blunder' });
  });

  it('lets the winner repeat once, but not into a draw', () => {
    const shuffle = 'Ra2 Kg8 Ra1 Kh8';
    const { moves } = reviewOf(from('7k/6p1/7p/8/8/8/5PPP/R5K1 w - - 0 1', `1. ${shuffle} ${shuffle}`));
    expect(moves.map(({ verdict }) => verdict).slice(0, 6)).toEqual(Array(6).fill(null));
    expect(moves.slice(6)).toMatchObject([{ verdict: 'blunder' }, { evaluation: 0, best: 'g8h8' }]);
  });

  it('calls a forced move the best, and does not judge a null move or a game with no moves', () => {
    const [forced] = reviewOf(from('7k/8/8/8/8/8/1q6/K7 w - - 0 1', '1. Kxb2')).moves;
    expect(forced).toMatchObject({ best: 'a1b2', loss: 0, evaluation: 0 });
    const passed = reviewOf('1. e4 -- 2. d4');
    expect([passed.moves[1], passed.seats[1]]).toMatchObject([
      { move: '0000', best: null, loss: 0 },
      { accuracy: null },
    ]);
    expect(reviewOf('[White "A"]\n\n*')).toMatchObject({ moves: [], seats: [{ accuracy: null }, { accuracy: null }] });
  });
});

describe('the games of a file', () => {
  it('are each whole, or refused with the line', () => {
    const [first, second, third] = readGames('1. e4 e5 *\n\n1. d4 d5\n2. Ke3 *\n\n[FEN "8/8 w"]\n\n*');
    expect(accepted(first!).steps.map(({ seat }) => seat)).toEqual([0, 1]);
    expect(refused(second!)).toMatchObject({
      code: 'unreadable-file',
      detail: expect.stringMatching(/^Line 4: .*King/),
    });
    expect(refused(third!).detail).toMatch(/^Line 6: /);
    expect([...readGames('Not a game')]).toEqual([]);
  });
});

describe('annotated PGN', () => {
  it('has evaluations, marks and the better line, and another program reads it', () => {
    const moves = scholar.moves.map((move, ply) =>
      ply === 5 ? { ...move, line: ['g7g6', 'h5f3', 'g8f6'] } : { ...move, evaluation: ply - 5, verdict: null },
    );
    const pgn = writeAnnotatedPgn(gameOf(`[White "A \\"B\\""]\n[ECO "C20"]\n\n${SCHOLAR}`), { ...scholar, moves });
    expect(pgn).toContain(
      '[White "A \\"B\\""]\n[Black "?"]\n[Result "1-0"]\n[ECO "C20"]\n\n1. e4 {[%eval -0.05]} 1... e5',
    );
    expect(pgn.replaceAll('\n', ' ')).toContain(
      '3... Nf6?? {[%eval 10.00]} (3... g6 4. Qf3 Nf6) 4. Qxf7# {[%eval 0.01]} 1-0',
    );
    const other = new Chess();
    other.loadPgn(writeAnnotatedPgn(gameOf(SCHOLAR), scholar));
    expect(other.fen()).toBe(ChessPosition.initial().playAll(other.history()).position.fen);
    expect(other.isCheckmate()).toBe(true);
  });

  it('keeps a Chess960 start, and castles in its better line', () => {
    const game = gameOf('[Variant "Fischerandom"]\n[FEN "5k2/8/8/8/8/8/8/4K1R1 w G - 0 1"]\n\n1. Rg8+ *');
    const item = {
      seat: 0,
      move: 'g1g8',
      best: 'e1g1',
      evaluation: 0,
      loss: 1,
      verdict: 'blunder',
      line: ['e1g1'],
    } as const;
    const pgn = writeAnnotatedPgn(game, { seats: [], moves: [item] });
    expect(pgn).toContain('1. Rg8+?? {[%eval 0.00]} (1. O-O+) *');
    expect(gameOf(pgn).steps).toEqual(game.steps);
  });
});
