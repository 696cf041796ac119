import * as z from 'zod/mini';
import type { Game } from '../game.ts';
import { writeSan, writeUci } from './notation/algebraic.ts';
import { writeFen } from './notation/fen.ts';
import { textBoard } from './notation/text-board.ts';
import { drawBoard } from './picture/board.ts';
import { writePgn } from './records/pgn-writer.ts';
import { announce } from './referee/announce.ts';
import { judge } from './referee/judge.ts';
import { type ChessClaim, CLAIMS, claimOf, endingOf, hasMatingMaterial } from './rules/endings.ts';
import { legalMoves } from './rules/legal-moves.ts';
import type { Move } from './rules/move.ts';
import { opponentOf } from './rules/piece.ts';
import type { Position } from './rules/position.ts';
import { advance, type ChessState, startFrom } from './rules/state.ts';
import { type ChessOptions, type ChessSetup, optionsSchema, positionOf, setUp } from './setup.ts';

export interface ChessView {
  readonly fen: string;
  readonly check: boolean;
  /** The draw that the present position allows. */
  readonly claimable: ChessClaim | null;
}

const viewSchema = z.object({
  fen: z.string().register(z.globalRegistry, { description: 'The present position. White is seat 0.' }),
  check: z.boolean().register(z.globalRegistry, { description: 'Whether the side to move is in check.' }),
  claimable: z.nullable(z.enum(CLAIMS)).register(z.globalRegistry, {
    description: 'The draw that the action `claim-draw` would give in the present position, or null.',
  }),
});

const written = (position: Position, move: Move) => ({ move: writeUci(position, move), san: writeSan(position, move) });

export const chess: Game<ChessState, Move, ChessSetup, ChessOptions, ChessView> = {
  kind: 'chess',
  seats: { min: 2, max: 2 },
  notation: 'A move goes from square to square (`e2e4`, `e7e8q`), or is in English algebraic notation (`Nf3`, `O-O`).',
  schemas: { options: optionsSchema, view: viewSchema },

  setUp: (options, { random }) => setUp(options, random),
  showOptions: (setup) => ({ chess960: false, ...setup }),
  isPreset: ({ fen, chess960 }) => fen !== undefined || typeof chess960 === 'number',
  start: (setup) => startFrom(positionOf(setup)),

  judge: ({ position }, text) => judge(position, text),
  apply: advance,
  turn: ({ position }) => position.turn,
  result(state) {
    const reason = endingOf(state);
    return reason && { winners: reason === 'checkmate' ? [opponentOf(state.position.turn)] : [], reason };
  },

  view: (state) => ({ fen: writeFen(state.position), check: state.position.isCheck(), claimable: claimOf(state) }),
  describe: ({ before, move, after }) => ({
    ...written(before.position, move),
    message: announce(before.position, move, after),
  }),
  board: ({ position }) => textBoard(position),

  legalMoves: ({ position }) => legalMoves(position).map((move) => written(position, move)),
  picture: drawBoard,
  record: { contentType: 'application/x-chess-pgn', extension: 'pgn', write: writePgn },
  bot: async () => (await import('./bot/bot.ts')).chessBot,
  review: async () => (await import('./review/review.ts')).chessReviewer,

  claimableDraw: claimOf,
  couldWin: ({ position }, seat) => hasMatingMaterial(position, seat),
};
