import type { Bot, BotTurn } from '../../game.ts';
import { writeUci } from '../notation/algebraic.ts';
import { hasLegalMove } from '../rules/legal-moves.ts';
import type { Move } from '../rules/move.ts';
import { belongsTo, EMPTY, opponentOf, sideOf } from '../rules/piece.ts';
import type { Position } from '../rules/position.ts';
import { rankFor } from '../rules/square.ts';
import type { ChessState } from '../rules/state.ts';
import { HandEvaluator } from './evaluation.ts';
import { type Level, levelOf } from './levels.ts';
import { NetworkEvaluator } from './network/network.ts';
import { evaluationOf } from './score.ts';
import { type SearchOptions, type SearchResult, search } from './search.ts';

/** A little noise, while few pieces have left their first two ranks, varies the openings. */
const OPENING_PIECES_AT_HOME = 27;
const OPENING_NOISE = 8;
/** The lowest level that can drive a bare king into mate. */
const MATING_LEVEL = levelOf(4);

const DRAW_OFFER_SEARCH: SearchOptions = {
  evaluator: new HandEvaluator(),
  depth: 6,
  nodes: 20_000,
  noise: 0,
  seed: 0,
  skipsQuiescence: false,
  isOutOfTime: () => false,
};
/** In centipawns. */
const CLEAR_LEAD = 50;

const facesBareKing = ({ board, turn }: Position) =>
  board.filter((piece) => belongsTo(piece, opponentOf(turn))).length === 1;

const isOpening = ({ board }: Position) =>
  board.filter((piece, square) => piece !== EMPTY && rankFor(sideOf(piece), square) < 2).length >=
  OPENING_PIECES_AT_HOME;

function levelFor(level: Level, position: Position): Level {
  if (facesBareKing(position)) {
    // Only the hand-written evaluation knows to drive a king to the edge.
    return { ...(level.nodes > MATING_LEVEL.nodes ? level : MATING_LEVEL), noise: 0, isTrained: false };
  }
  return isOpening(position) ? { ...level, noise: Math.max(level.noise, OPENING_NOISE) } : level;
}

type Turn = Omit<BotTurn, 'lexicons'>;

function optionsFor(level: Level, position: Position, turn: Turn): SearchOptions {
  const { depth, nodes, milliseconds, noise, oversightPercent, isTrained } = levelFor(level, position);
  const deadline = turn.now() + Math.min(milliseconds, turn.milliseconds);
  return {
    evaluator: isTrained ? new NetworkEvaluator() : new HandEvaluator(),
    depth,
    nodes,
    noise,
    seed: turn.random(2 ** 30),
    skipsQuiescence: turn.random(100) < oversightPercent,
    isOutOfTime: () => turn.now() >= deadline,
  };
}

/** The move that a level plays, in a position that has one. A benchmark may bring a level of its own. */
export const chooseMove = (state: ChessState, turn: Turn, level = levelOf(turn.level)): Move =>
  search(state, optionsFor(level, state.position, turn)).move;

/** The same move, with what the level makes of the position. */
export function analyse(state: ChessState, turn: Turn): SearchResult & { readonly evaluation: number } {
  const result = search(state, { ...optionsFor(levelOf(turn.level), state.position, turn), isAnalysis: true });
  return { ...result, evaluation: evaluationOf(result.score, state.position.turn) };
}

export const chessBot: Bot<ChessState> = {
  move: (state, turn) => writeUci(state.position, chooseMove(state, turn)),
  isAhead(state, seat) {
    const { position } = state;
    if (!hasLegalMove(position)) return position.isCheck() && seat !== position.turn;
    const { score } = search(state, DRAW_OFFER_SEARCH);
    return (seat === position.turn ? score : -score) > CLEAR_LEAD;
  },
};
