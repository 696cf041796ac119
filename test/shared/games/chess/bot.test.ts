import { describe, expect, it } from 'vitest';
import { chessBot, chooseMove } from '../../../../shared/games/chess/bot/bot.ts';
import { writeSan } from '../../../../shared/games/chess/notation/algebraic.ts';
import { INITIAL_FEN, positionFrom } from '../../../../shared/games/chess/notation/fen.ts';
import { judge } from '../../../../shared/games/chess/referee/judge.ts';
import { claimOf, endingOf } from '../../../../shared/games/chess/rules/endings.ts';
import { legalMoves } from '../../../../shared/games/chess/rules/legal-moves.ts';
import { advance, type ChessState, startFrom } from '../../../../shared/games/chess/rules/state.ts';
import { seededRandom } from '../../../../shared/random.ts';
import { accepted } from './diagram.ts';

const LEVELS = [1, 2, 3, 4, 5];

const turnAt = (level: number, seed = 1) => ({
  level,
  milliseconds: Infinity,
  random: seededRandom(seed),
  now: () => 0,
});
const choice = (state: ChessState, level: number, seed = 1) =>
  writeSan(state.position, chooseMove(state, turnAt(level, seed)));

function stateOf(fen: string, ...moves: string[]): ChessState {
  return moves.reduce(
    (state, move) => advance(state, accepted(judge(state.position, move))),
    startFrom(positionFrom(fen)),
  );
}

function playOut(fen: string, levels: readonly number[]): { ending: string; loser: number } {
  const turns = levels.map((level) => turnAt(level));
  for (let state = stateOf(fen); ; state = advance(state, chooseMove(state, turns[state.position.turn]!))) {
    const ending = endingOf(state) ?? claimOf(state);
    if (ending) return { ending, loser: state.position.turn };
  }
}

describe('the bot', () => {
  it.each(LEVELS)('mates in one at level %i', (level) => {
    expect(choice(stateOf(INITIAL_FEN, 'f3', 'e5', 'g4'), level)).toBe('Qh4#');
  });

  it('gives up its queen for a smothered mate', () => {
    expect(choice(stateOf('3r3k/6pp/7N/8/2Q5/8/5PPP/6K1 w - - 0 1'), 5)).toBe('Qg8+');
  });

  it('promotes to a knight when that wins', () => {
    expect(choice(stateOf('8/2q1P1k1/8/8/8/8/P7/7K w - - 0 1'), 4)).toBe('e8=N+');
  });

  it.each([
    ['queen', '8/8/8/4k3/8/8/8/KQ6 w - - 0 1'],
    ['rook', '8/8/8/4k3/8/8/8/KR6 w - - 0 1'],
  ])('mates with a %s, even at level 1', (_, fen) => {
    expect(playOut(fen, [1, 3])).toEqual({ ending: 'checkmate', loser: 1 });
  });

  it('saves a lost game by repetition', () => {
    expect(choice(stateOf('qq4k1/8/8/8/8/8/5PPP/5NK1 w - - 0 1', 'Ne3', 'Kh8', 'Nf1', 'Kg8'), 4)).toBe('Ne3');
  });

  it('pushes a pawn rather than be drawn by the fifty-move rule', () => {
    expect(choice(stateOf('8/8/4k3/8/8/8/P7/KR6 w - - 99 90'), 4)).toMatch(/^a[34]$/);
  });

  it('repeats itself for one seed, and varies its opening between seeds', () => {
    const openings = () => [1, 2, 3, 4, 5, 6].map((seed) => choice(stateOf(INITIAL_FEN), 3, seed));
    expect(openings()).toEqual(openings());
    expect(new Set(openings()).size).toBeGreaterThan(1);
  });

  it('stops thinking when its time is up, with a legal move', () => {
    const state = stateOf(INITIAL_FEN);
    for (const milliseconds of [0, 5]) {
      let clock = 0;
      const move = chooseMove(state, { ...turnAt(5), milliseconds, now: () => clock++ });
      expect(legalMoves(state.position)).toContain(move);
      expect(clock).toBeLessThanOrEqual(milliseconds + 2);
    }
  });

  it('sometimes takes a guarded pawn with its queen at level 1, but not at level 2', () => {
    const state = stateOf('4k3/5ppp/2p5/3p4/8/8/5PPP/3QK3 w - - 0 1');
    const blunders = (level: number) =>
      Array.from({ length: 40 }, (_, seed) => choice(state, level, seed)).filter((san) => san === 'Qxd5');
    expect(blunders(1).length).toBeGreaterThan(0);
    expect(blunders(2)).toEqual([]);
  });

  it('beats level 1 at level 3', () => expect(playOut(INITIAL_FEN, [1, 3])).toEqual({ ending: 'checkmate', loser: 0 }));

  it.each([
    [
      1,
      2,
      `e4 Nf6 Bd3 d5 e5 Ne4 Nf3 Nc6 O-O f6 Bb5 a6 Bxc6+ bxc6 c3 Be6 Nd4 Qd7 d3 Nc5 Nxe6 Nxe6 exf6 gxf6 Be3 Rb8 b3 Rg8
      Qh5+ Rg6 Qxd5 Qxd5 Nd2 Qxg2#`,
    ],
    [
      3,
      4,
      `Nf3 Nf6 Nc3 Nc6 e3 e5 Bb5 e4 Ng5 d5 O-O h6 Nh3 Bxh3 gxh3 Qc8 d3 Bd6 dxe4 Qxh3 Bxc6+ bxc6 f4 dxe4 Qd4 O-O Nxe4
      Ng4 Qd2 Rfe8`,
    ],
  ])('plays level %i against level %i move for move as the first release did', (white, black, game) => {
    const turns = [turnAt(white), turnAt(black)];
    let state = stateOf(INITIAL_FEN);
    for (const san of game.split(/\s+/)) {
      const move = chooseMove(state, turns[state.position.turn]!);
      expect(writeSan(state.position, move)).toBe(san);
      state = advance(state, move);
    }
  });

  it('knows when it is ahead', () => {
    const aheadIn = (fen: string) => [0, 1].map((seat) => chessBot.isAhead(stateOf(fen), seat));
    expect(aheadIn(INITIAL_FEN)).toEqual([false, false]);
    expect(aheadIn('r3k3/8/8/8/8/8/8/4K3 w - - 0 1')).toEqual([false, true]);
  });
});
